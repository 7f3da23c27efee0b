# SPDX-License-Identifier: GPL-2.0
"""--suggest with --source: what the source keeps in place, and the patch."""

import os
import random
import re
import shutil
import subprocess
from pathlib import Path

from support import Profile, btf, cached, data, named, output, refused, run, same

PRELUDE = """\
#define CONFIG_ON 1
#define __aligned(n) __attribute__((aligned(n)))
#define ____cacheline_aligned __aligned(64)
#define ____cacheline_aligned_in_smp __aligned(64)
#define __randomize_layout
#define rcu_head callback_head
#define MEMBER(name) long name
"""
# Moving "hot" is the one move that parts it from both of its readers.
PLAIN = """\
struct thing {
\tlong hot;
\tlong seen;
\tlong also_seen;
\tlong cold[6];
\tlong middle;
\tlong last;
};
"""


def contended(profile, name, writer, readers):
    """One CPU writes a member, given as (name, offset), while another reads the others."""
    owner = profile.type(f"struct {name}")
    pair = len(profile.lines)
    places = [(profile.member(owner, member, offset, 1), offset % 128)
              for member, offset in (writer, *readers)]
    for index, (place, offset) in enumerate(places):
        cpu, access, at = (1, "read", "look+0x0") if index else (0, "write", "bump.isra.0+0x0")
        profile.add(place, 1000, access, at, cpu=cpu)
        for tick in range(100):
            time = (pair * 100 + tick) * 2000 + 300 * index
            profile.lines.append(f"line {pair} {offset} 1 {cpu} 0 {cpu + 1} {time} "
                                 f"{(pair * 100 + tick) * 2 + index // 2} 10 {place} {access} {at}")
    return profile


def offsets_of(source):
    """Compile it. Return the object, and the offsets in bytes of the members of struct thing."""
    name = Path(f"kernel-{len(list(Path().glob('kernel-*')))}").resolve()
    subprocess.run(["cc", "-g", "-nostdlib", "-shared", "-Wl,--build-id", "-xc", "-o", name, "-"],
                   input=PRELUDE + source + "\nstruct thing thing;\n", text=True, check=True)
    subprocess.run(["pahole", "-J", name], env={**os.environ, "LLVM_OBJCOPY": "objcopy"},
                   check=True)
    listing = output("pahole", "-C", "thing", name)
    return name, {member: int(offset) for member, offset in re.findall(
        r"(\w+)(?:\[\d*\])?(?: __attribute__\S+)?;\s+/\*\s+(\d+)", listing)}


def put(path, content):
    Path("tree", path).parent.mkdir(parents=True, exist_ok=True)
    Path("tree", path).write_bytes(content.encode())


def prepare(source, path="include/thing.h", compiled=None):
    shutil.rmtree("tree", ignore_errors=True)
    put(path, source)
    image, offsets = offsets_of(compiled or source)
    writer, *readers = [(name, offsets[name]) for name in ("hot", "seen", "also_seen")]
    contended(Profile(image), "thing", writer, readers).save()


ADVISE = "-i", "saved", "--struct", "thing", "--suggest", "--source", "tree"


def advice():
    return data(*ADVISE, "--patch")["suggestions"][0]


def patched(source, path="include/thing.h"):
    """Apply the patch, hold the result against the promised offsets, and return it."""
    prepare(source, path)
    promised = advice()
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=promised["patch"].encode(),
                   cwd="tree", check=True)
    result = Path("tree", path).read_bytes().decode()
    offsets = offsets_of(result.lstrip("\ufeff"))[1]
    wanted = {member["name"]: member["offset"] for member in promised["members"] if member["name"]}
    same({name: offsets[name] for name in wanted}, wanted)
    assert offsets["hot"] // 64 not in (offsets["seen"] // 64, offsets["also_seen"] // 64)
    return result


def checkpatch(*files):
    return subprocess.run([cached("source-6.12") / "scripts/checkpatch.pl", "--no-tree", "--terse",
                           "--no-signoff", "--show-types", *files], text=True,
                          stdout=subprocess.PIPE)


def test_a_patch_gives_its_evidence_and_passes_checkpatch():
    prepare(PLAIN)
    patch = run(*ADVISE, "--patch").stdout
    same(patch, advice()["patch"])
    message = " ".join(patch.split("\n---\n")[0].split())
    assert message.startswith("Subject: [PATCH] thing: reduce false sharing in struct thing ")
    assert re.search(r"bump\(\) writes hot while look\(\) reads seen \(\d+ samples", message)
    assert "predicted to remove 100%" in message and "Signed-off-by" not in patch
    same(re.findall(r"^[-+]\t.*", patch, re.M), ["-\tlong hot;", "+\tlong hot;"])
    Path("fix.patch").write_text(patch)
    result = checkpatch("fix.patch")
    same((result.returncode, result.stdout), (0, ""))


def test_the_json_has_the_keys_of_the_first_release():
    prepare(PLAIN)
    for option in "--standalone", "--regroup", "--patch":
        result, = data(*ADVISE, option)["suggestions"]
        assert set(result) >= {"type", "advised", "better", "before", "after", "members", "notes",
                               "source"}
        for cost in result["before"], result["after"]:
            assert set(cost) >= {"size", "lines_touched", "lines_written", "conflicts"}
        assert set(result["members"][0]) >= {"name", "offset", "old_offset", "size", "use"}


def test_comments_and_attributes_move_with_their_member():
    lines = ("\t/*\n\t * Counts; struct thing { long seen; }\n\t */\n"
             "\tlong hot __aligned(8); /* two\n\t\t\t\t* lines */\n")
    result = patched(PLAIN.replace("\tlong hot;\n", lines + "\n"))
    assert lines in result and result.startswith("struct thing {\n\tlong seen;\n"), result


def test_blanks_in_a_moved_line_are_mended():
    result = patched(PLAIN.replace("long hot;", "long *\thot; /* a * b; */ "))
    assert "\tlong\t*hot; /* a * b; */\n" in result, result


def test_the_heading_of_a_section_stays():
    result = patched(PLAIN.replace("\tlong hot;", "\t/* The fast path */\n\tlong hot;"))
    assert "\t/* The fast path */\n\tlong seen;" in result, result


def test_a_comment_that_begins_with_the_member_s_name_moves_with_it():
    lines = "\t/* Hot, on all CPUs. */\n\tlong hot;\n"
    result = patched(PLAIN.replace("\tlong hot;\n", lines))
    assert lines in result, result


def test_a_member_keeps_its_conditional_and_enters_no_other():
    lines = "#ifdef CONFIG_ON\n\tlong hot;\n#endif\n"
    source = PLAIN.replace("\tlong hot;\n", lines)
    source = source.replace("\tlong cold[6];\n", "#ifndef CONFIG_OFF\n\tlong cold[6];\n#endif\n"
                            "#ifdef CONFIG_OFF\n\tlong absent;\n#endif\n")
    same(patched(source).replace(lines, ""), source.replace(lines, ""))


def test_a_comment_on_a_line_boundary_stays_true():
    comment = "\t/* --- cacheline 1 boundary (64 bytes) --- */\n"
    source = PLAIN.replace("cold[6];\n", f"cold[5];\n{comment}\tlong second;\n")
    result = patched(source)
    same(result.count(comment), 1)
    same(offsets_of(result)[1][re.search(r"--- \*/\n\tlong (\w+)", result)[1]], 64)


def test_files_as_editors_save_them_are_patched():
    clean = patched(PLAIN)
    same(patched(PLAIN.replace("\n", "\r\n")), clean.replace("\n", "\r\n"))
    same(patched(PLAIN.rstrip(), "with space/thing.c"), clean.rstrip())


def test_an_unsure_edit_is_put_in_words():
    stiff = re.sub(r"long (\w+(\[6\])?);", r"MEMBER(\1);", PLAIN)
    twice = stiff.replace("\tMEMBER(hot);\n",
                          "#ifdef CONFIG_ON\n\tlong hot;\n#else\n\tint hot;\n#endif\n")
    for source, cause in ((stiff, "a macro declares it"), (twice, "depends on a conditional"),
                          (PLAIN.replace(";\n\tlong", ","), "together with another")):
        prepare(source)
        result = run(*ADVISE, "--patch")
        assert cause in result.stderr, result.stderr
        assert "Move hot behind" in result.stdout and "diff --git" not in result.stdout


def test_the_source_shows_which_members_are_aligned():
    source = PLAIN.replace("long last;", "long last ____cacheline_aligned;")
    prepare(source)
    same(len(advice()["moves"]), 1)
    assert "\tlong last ____cacheline_aligned;\n" in patched(source)


def test_what_other_code_relies_on_stays_with_its_reason():
    prepare(PLAIN)
    for code, cause in (
            ("BUILD_BUG_ON(offsetof(struct thing, hot) != 0);", "offset is asserted"),
            ("#define AT(m, n) static_assert(offsetof(struct thing, m) == n)\nAT(hot, 0);",
             "offset is asserted"),
            ("memset(p, 0, offsetofend(struct thing, hot));", "bounds a range"),
            ("#define CLEAR_SIZE offsetof(struct thing, hot)", "bounds a range"),
            ("struct thing *p; memset_after(p, 0, hot);", "bounds a range"),
            ("struct thing *p; n = sizeof(*p) - offsetof(typeof(*p), hot);", "bounds a range"),
            ("struct thing *p; memcpy(q, &p->hot, (void *)&p->last - (void *)&p->hot);",
             "bounds a range"),
            ("struct thing *p; memset(&p->hot, 0, 2 * sizeof(long));", "in a range")):
        put("user.c", code)
        hot, = [member for member in advice()["members"] if member["name"] == "hot"]
        assert not hot["moved"] and re.search(rf"{cause}.*\(user.c:\d\)", hot["stays"]), (code, hot)


def test_no_member_enters_or_leaves_a_range():
    prepare(PLAIN)
    put("user.c", "memset(p, 0, offsetof(struct thing, cold));")
    result = advice()
    same(result["moves"], [])
    assert any(note.startswith("No member passes cold") for note in result["notes"]), result


def test_harmless_uses_restrict_nothing():
    prepare(PLAIN)
    put("user.c", "DEFINE(HOT, offsetof(struct thing, hot));\nstruct thing a = { .hot = 1 };\n"
        "struct thing b = { 0 }, *p;\nmemset(&p->hot, 0, sizeof(p->hot));\n"
        "/* BUILD_BUG_ON(offsetof(struct thing, hot)); */\n"
        "BUILD_BUG_ON(offsetof(struct things, hot));\n")
    same([member["name"] for member in advice()["members"] if member["moved"]], ["hot"])


def frozen(cause):
    result = run(*ADVISE, "--patch")
    assert re.search(f"no patch .* No member may move: .*{cause}", result.stderr), result.stderr
    assert "was" not in run(*ADVISE, "--regroup").stdout.split("struct thing {")[1]


def test_a_layout_that_others_dictate_stays():
    prepare(PLAIN, "include/uapi/thing.h")
    frozen("user space")
    prepare(PLAIN)
    for code, cause in (("struct thing __iomem *regs;", "device"),
                        ("int get(struct thing __user *to);", "user space"),
                        ("p = dma_alloc_coherent(d, sizeof(struct thing), &a, 0);", "device"),
                        ("struct thing all[] = { { 1, 2 } };", "by position")):
        put("user.c", code)
        frozen(cause)


def test_only_a_struct_that_was_shuffled_counts_as_randomised():
    source = PLAIN.replace("};", "} __randomize_layout;")
    patched(source)
    prepare(source, compiled=source.replace("middle;\n\tlong last", "last;\n\tlong middle"))
    frozen("random order")


def test_a_comment_can_keep_a_member_in_place():
    prepare(PLAIN.replace("long hot;", "long hot; /* must be first */"))
    same(advice()["members"][0]["name"], "hot")


HEADED = """\
struct thing {
\t/* head and extra have to be the first two members */
\tlong head;
#ifdef CONFIG_%s
\tlong extra;
#endif
\tlong cold[%d];
\tlong seen;
\tlong hot;
\tlong also_seen;
};
"""


def advised_offsets(profile):
    profile.save()
    return {member["name"]: member["offset"] for member in advice()["members"]}


def thing_beside(source):
    """The conflict of PLAIN, in a kernel with this source."""
    put("include/thing.h", source)
    image, offsets = offsets_of(source)
    writer, *readers = [(name, offsets[name]) for name in ("hot", "seen", "also_seen")]
    return contended(Profile(image), "thing", writer, readers)


def test_no_writer_moves_beside_a_hot_member_of_the_struct_around_it():
    source = PLAIN + "struct outer { struct thing thing; long flags; } outer;\n"
    assert advised_offsets(thing_beside(source))["hot"] >= 64
    profile = thing_beside(source)
    profile.add(profile.member("struct outer", "flags", 88, 8), 1000, at="receive+0x0", cpu=1)
    offsets = advised_offsets(profile)
    assert offsets["hot"] < 64 <= min(offsets["seen"], offsets["also_seen"])


def test_no_reader_moves_beside_a_written_member_of_the_struct_around_it():
    profile = thing_beside(PLAIN + "struct outer { struct thing thing; long count; } outer;\n")
    profile.add(profile.member("struct outer", "count", 88, 8), 1000, "write", "tally+0x0")
    same(advised_offsets(profile), offsets_of(PLAIN)[1])


def test_no_writer_moves_beside_a_hot_member_of_a_struct_within_it():
    source = ("struct inner { long cold[8]; long flags; } inner;\n"
              "struct thing {\n\tstruct inner inner;\n\tlong spare[7];\n"
              "\tlong hot;\n\tlong seen;\n\tlong also_seen;\n};\n")
    assert advised_offsets(thing_beside(source))["hot"] // 64 == 1
    profile = thing_beside(source)
    profile.add(profile.member("struct inner", "flags", 64, 8), 1000, at="receive+0x0", cpu=1)
    offsets = advised_offsets(profile)
    assert offsets["hot"] // 64 == 2 and offsets["seen"] // 64 == offsets["also_seen"] // 64 == 1


def test_a_writer_may_join_what_only_its_own_thread_uses():
    def joins(cpu, rival=False):
        """send() reads "spare" in the contended line on this CPU, and "last" in the next."""
        profile = thing_beside(PLAIN.replace("cold[6]", "spare;\n\tlong cold[5]"))
        pair = next(line for line in profile.lines if line.startswith("line ")).split()[1]
        spare = profile.member("struct thing", "spare", 24, 8)
        profile.add(spare, 1000, at="send+0x0", cpu=cpu)
        profile.lines.append("touch send read 80 struct thing")
        for tick in range(int(pair) * 100, int(pair) * 100 + 100, 10):
            profile.lines.append(f"line {pair} 24 8 {cpu} 0 {cpu + 1} {tick * 2000 + 900} "
                                 f"{tick * 2 + 1} 10 {spare} read send+0x0")
        if rival:
            last = profile.member("struct thing", "last", 80, 8)
            profile.add(last, 1000, "write", "send+0x8", cpu=1)
            for tick in range(100):
                profile.lines += [f"line 1 80 8 0 0 1 {tick * 2000} {tick} 10 {last} write "
                                  "bump.isra.0+0x8",
                                  f"line 1 80 8 1 0 2 {tick * 2000 + 900} {tick} 10 {last} write "
                                  "send+0x8"]
        offsets = advised_offsets(profile)
        return offsets["hot"] // 64 == offsets["last"] // 64

    assert joins(cpu=0) and not joins(cpu=1) and not joins(cpu=0, rival=True)


def test_a_touch_counts_if_all_samples_are_charged_to_an_array_around_the_struct():
    source = PLAIN + "struct outer { struct thing things[4]; } outer;\n"
    put("include/thing.h", source)
    for touched in "thing", "outer":
        profile = contended(Profile(offsets_of(source)[0]), "outer", ("things[].hot", 0),
                            [("things[].seen", 8), ("things[].also_seen", 16)])
        profile.lines.append(f"touch look read 80 struct {touched}")
        offsets = advised_offsets(profile)
        assert offsets["hot"] // 64 != offsets["last"] // 64, touched


def test_a_struct_in_too_many_others_gets_no_advice():
    levels = "".join(f"struct s{n + 1} {{ struct s{n} a, b; }};\n" for n in range(13))
    profile = thing_beside(PLAIN + "struct s0 { struct thing thing; long flags; };\n" + levels +
                           "struct s13 all;\n")
    profile.add(profile.member("struct s13", "a." * 13 + "flags", 88, 8), 1000)
    profile.save()
    same(advice()["reason"], "Too many structs lie around it and within it.")


def test_a_comment_holds_all_the_members_that_it_names():
    for option, cold in ("ON", 6), ("OFF", 7):
        result = patched(HEADED % (option, cold))
        same(re.findall(r"long (\w+)", result)[:3], ["head", "extra", "hot"])


def test_the_message_lists_only_conflicts_that_the_patch_removes():
    source = PLAIN.replace("last;", "last[6];\n\tstruct { int in, out; long end; } inner;")
    prepare(source)
    profile = contended(Profile(offsets_of(source)[0]), "thing", ("hot", 0), [("seen", 8)])
    contended(profile, "thing", ("inner.in", 128), [("inner.out", 132)]).save()
    message, notes = advice()["patch"].split("\n---\n")
    assert "writes hot" in message and "inner.in" not in message
    assert "false sharing within inner" in notes


def test_a_member_called_rcu_head_is_found_under_its_compiled_name():
    patched(PLAIN.replace("middle", "rcu_head"))
    put("user.c", "static_assert(offsetof(struct thing, rcu_head) == 72);")
    assert "offset is asserted" in named(advice()["members"], "callback_head")["stays"]


def test_the_wrong_source_is_refused():
    prepare(PLAIN.replace("last", "other"), compiled=PLAIN)
    refused("thing.h:1 is not the profiled one: it lacks last", *ADVISE, "--patch")
    put("include/thing.h", "struct thing;")
    refused("no definition", *ADVISE, "--patch")
    refused("nowhere", *ADVISE[:-1], "nowhere", "--patch")


HEADERS = ("linux/blk-mq.h linux/bpf.h linux/cgroup.h linux/fs.h linux/io_uring_types.h "
           "linux/memcontrol.h linux/mm.h linux/pci.h linux/perf_event.h linux/pipe_fs_i.h "
           "linux/tty.h net/af_unix.h net/sch_generic.h net/tcp.h net/udp.h").split()


def whole_members(types, found, base=0):
    """The name and offset of each that is neither empty nor a bitfield."""
    for member, member_type, bits in found.items:
        if not member and types.strip(member_type).kind == btf.STRUCT:
            yield from whole_members(types, types.strip(member_type), base + bits // 8)
        elif member and types.size(member_type) and bits < 1 << 24:
            yield types.string(member), base + bits // 8


def invent_conflict(types, name):
    """Between two neighbours in one line; None if the struct has no such pair."""
    members = list(whole_members(types, types.types[types.records(name)[0]]))
    pairs = [(a, [b]) for a, b in zip(members, members[1:]) if a[1] // 64 == b[1] // 64]
    return random.Random(name).choice(pairs) if pairs else None


def is_inherited(complaint):
    """Whether checkpatch objects to the style of a line that only moved."""
    path, number, _ = complaint.split(":", 2)
    lines = Path(path).read_text().splitlines()
    line = lines[int(number) - 1]
    return line.startswith("+") and line[1:].split() in [old[1:].split() for old in lines
                                                         if old.startswith("-")]


def test_patches_for_a_kernels_headers_compile_to_the_promised_offsets():
    """PATCH_STEP=1 tries every struct in the headers, and PATCH_KERNEL names another kernel."""
    kernel = cached("kernel-" + os.environ.get("PATCH_KERNEL", "6.12"))
    common, = (kernel / "root/usr/src").glob("*-common")
    for part in "include", "arch/x86/include":
        shutil.copytree(common / part, Path("tree", part), symlinks=True)
    generated = [f"-I{kernel}/build/{part}/generated{end}"
                 for part in ("arch/x86/include", "include") for end in ("", "/uapi")]
    compiler = ["cc", "-nostdinc", "-std=gnu11", "-fms-extensions", "-w", "-D__KERNEL__",
                "-DCC_USING_FENTRY", '-DKBUILD_MODNAME="test"', "-Itree/arch/x86/include",
                "-Itree/include", f"-I{kernel}/build/include", "-Itree/arch/x86/include/uapi",
                "-Itree/include/uapi", *generated, "-include", "linux/kconfig.h", "-include",
                "linux/compiler_types.h", "check.c"]
    check = "".join(f"#include <{header}>\n" for header in HEADERS)
    Path("check.c").write_text(check)
    defined = set(re.findall(r"^struct (\w+) \{", output(*compiler, "-E"), re.M))

    profile = Profile(kernel / "vmlinux")
    types = profile.btf
    names = [name for name in sorted(defined)
             if [types.types[i].kind for i in types.records(name)] == [btf.STRUCT] and
             types.size(types.records(name)[0]) > 64 and invent_conflict(types, name)]
    step = int(os.environ.get("PATCH_STEP", 100))
    names = sorted({"dst_entry", "file", "mm_struct", *names[::step]})
    patches, unmatched, words = [], [], 0
    for name in names:
        contended(profile, name, *invent_conflict(types, name))
    profile.save()
    for name in names:
        result, = data("-i", "saved", "--struct", name, "--suggest", "--patch", "--source",
                       "tree")["suggestions"]
        unmatched += [note for note in result["notes"] if "definition" in note]
        words += "unsure" in result
        if "patch" not in result or "unsure" in result:
            continue
        patches.append(Path(f"{name}.patch").resolve())
        patches[-1].write_text(result["patch"])
        subprocess.run(["git", "apply", patches[-1]], cwd="tree", check=True)
        check += "".join(f"#undef {member['name']}\nstatic_assert(offsetof(struct {name}, "
                         f"{member['name']}) == {member['offset']});\n"
                         for member in result["members"] if member["name"] and "bits" not in member)
    print(f"# {len(patches)} patches and {words} in words for {len(names)} structs")
    assert patches
    Path("check.c").write_text(check)
    output(*compiler, "-fsyntax-only")
    complaints = [line for line in checkpatch(*patches).stdout.splitlines()
                  if not line.startswith("total:")]
    print(f"# {len(complaints)} complaints from checkpatch")
    same([line for line in complaints if not is_inherited(line)] + unmatched, [])

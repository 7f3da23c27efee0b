# SPDX-License-Identifier: GPL-2.0
"""What --check makes of the profiles that good and broken hardware would give."""

from support import BUILD, Profile, has_lines, output


def workload(event, access="read", found=200, address=8, exact="yes", **status):
    """Samples of file.f_mode, at offset 72, from two CPUs among 2000 of the stack."""
    profile = Profile(event=event, exact=exact, **{"provides": "instruction address", **status})
    mode = profile.member(profile.define("type", 0, 0, 192, "struct file"), "f_mode", 72, 4)
    for cpu in range(2 if found else 0):
        profile.add(mode, found // 2, access, cpu=cpu)
    for tick in range(found if address is not None else 0):
        profile.lines.append(f"line 7 {address} 4 {tick % 2} 0 1 {tick} {tick} 10 {mode} {access} "
                             "f+0x0")
    profile.reason("stack", 2000)
    return profile


def verdict(profile, pattern, *more):
    has_lines(output(BUILD / "verdict", profile.write(), *more), pattern)


def test_good_hardware_is_right():
    for event, access in (("mem-loads", "read"), ("l1d-miss", "atomic"), ("mem-stores", "write"),
                          ("mem-stores", "modify"), ("load-store", "write"), ("cycles", "read")):
        verdict(workload(event, access, found=400), "^right 2400 yes $")
    verdict(workload("l1d-miss", address=None, provides="instruction"), "^right 2200 no $")


def test_an_exact_event_must_name_instructions_that_can_cause_it():
    verdict(workload("mem-loads", "write", found=500), "^wrong .* 20% .* cannot cause")
    verdict(workload("mem-stores", "read", found=500), "^wrong .* 20% .* cannot cause")
    for event, exact, outcome in (("l1d-miss", "yes", "wrong"), ("l1d-miss", "no", "right"),
                                  ("cycles", "yes", "right")):
        profile = workload(event, exact=exact)
        profile.reason("no-access", 1000)
        verdict(profile, f"^{outcome}")


def test_addresses_must_arrive_and_lie_in_the_member():
    verdict(workload("mem-loads", address=72), "^right")
    verdict(workload("mem-loads", address=12), "^wrong .* 100% of the addresses")
    verdict(workload("mem-loads", address=4), "^wrong .* 100% of the addresses")
    verdict(workload("mem-loads", address=None), "^wrong 2200 no .* should record addresses")


def test_the_data_of_the_workload_must_be_found_unless_it_cannot_be():
    verdict(workload("l1d-miss", found=0), "^wrong .* 0 of 2000 .* struct file")
    verdict(workload("l1d-miss", found=0), "^unknown .* on one core", "one-core")
    verdict(workload("llc-miss", found=0), "^unknown .* last-level")
    profile = Profile(event="cycles")
    profile.reason("user", 5000)
    verdict(profile, "^unknown 5000 - too few")


def test_an_event_without_samples_is_wrong_with_its_cause():
    profile = Profile(event="llc-miss", discarded=900, problem="all samples were discarded")
    profile.reason("discarded", 900)
    verdict(profile, "^wrong 0 - all samples were discarded")


def test_a_lock_that_lockdep_made_large_is_known_by_its_type():
    profile = Profile(event="watch:uts_sem/8", source="watchpoint")
    semaphore = profile.define("type", 0, 0, 168, "struct rw_semaphore")
    profile.add(profile.member(semaphore, "count.counter", 0, 8), 400, "atomic")
    verdict(profile, "^right 400")


def test_a_watch_must_count_every_write():
    for writes, pattern in (400, "^right 400"), (399, "^wrong .* 399 writes"):
        profile = Profile(event="watch:uts_sem/8", source="watchpoint")
        profile.add(profile.member("var uts_sem", "count", 0, 8), writes, "atomic")
        verdict(profile, pattern)

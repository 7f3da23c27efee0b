# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The kernel frees a module whose init fails even if one of its files is open, so none
# may open before init is over. Here init stalls at the last file, and then fails.
# fixtures: fail_alloc
# programs: kmod

. /tests/lib-safety.sh

unload_typeprof
create_file=debugfs_create_file
[ "$(address_of $create_file)" ] || create_file=debugfs_create_file_full
load_fixture fail_alloc error_from=$create_file spare=3 hold=1 armed=1
taskset -p 1 $$ >/dev/null
(
	read -r self _ </proc/self/stat
	taskset -p 2 "$self" >/dev/null
	insmod_once /typeprof.ko 2>/dev/null
) &

# Only the shell's own commands from here: a new process may need the stalled CPU.
until [ -e "$DEBUGFS/profile" ] || ! kill -0 $!; do
	:
done
present='' opened=''
for file in "$DEBUGFS"/*; do
	true 2>/dev/null <"$file" && opened="$opened ${file##*/}"
	[ -e "$file" ] && present="$present ${file##*/}"
done
echo 0 >/sys/module/fail_alloc/parameters/hold

is "init stalls with three files made" "$present" " profile stats status"
is "none of them can be opened" "$opened" ""
refused "the module does not load" wait $!
ok "its files are gone" [ ! -e "$DEBUGFS" ]

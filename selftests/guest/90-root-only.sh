# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Only root reads or controls anything, even if debugfs is open to all.

as_nobody() {
	su nobody -c "$1"
}

load_typeprof
mode=$(stat -c %a /sys/kernel/debug)
chmod 755 /sys/kernel/debug
ok "an ordinary user can get into debugfs" as_nobody "ls /sys/kernel/debug"

readable='' writable=''
for file in "$DEBUGFS"/* "$PARAMS"/*; do
	[ -e "$file" ] || bail "$file exists"
	as_nobody ": <$file" 2>/dev/null && readable="$readable $file"
	as_nobody ": >$file" 2>/dev/null && writable="$writable $file"
done
is "that user can read no file or parameter" "$readable" ""
is "that user can write none" "$writable" ""
is "resolve is the only writable file in debugfs" \
	"$(find "$DEBUGFS" -type f -perm /222)" "$DEBUGFS/resolve"

message=$(as_nobody "$(which typeprof-dump)" 2>&1)
is "typeprof-dump fails for that user" $? 1
like "it says to be root" "$message" 'root|sudo'
chmod "$mode" /sys/kernel/debug

# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Checks on typeprof-dump.

# complains DESCRIPTION REGEX COMMAND...: status 1, one matching line and no report.
complains() {
	local description="$1" pattern="$2"

	shift 2
	"$@" >stdout 2>stderr
	like "$description" "$? $(wc -c <stdout) $(wc -l <stderr) $(cat stderr)" \
		"^1 0 1 typeprof-dump: .*$pattern"
}

settings() {
	(cd "$PARAMS" && grep '' enable event freq period cpus pid cgroup | tr '\n' ' ')
}

is_recording() {
	[ "$(get_param enable 2>/dev/null)" = 1 ]
}

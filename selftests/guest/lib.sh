# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash disable=SC2034,SC2119,SC2120
# What a guest test can call. The harness sources this file and then the test,
# and numbers the results. Documentation/testing.rst describes both.

DEBUGFS=/sys/kernel/debug/typeprof
PARAMS=/sys/module/typeprof/parameters
# The kernel's version, such as 6.12.
KERNEL=$(uname -r | cut -d. -f1,2)

diag() {
	printf '%s\n' "$*" | sed 's/^/# /'
}

pass() {
	echo "ok - $1"
}

# fail DESCRIPTION [DETAIL...]
fail() {
	echo "not ok - $1"
	shift
	[ $# = 0 ] || diag "$@"
	return 1
}

# skip DESCRIPTION REASON
skip() {
	echo "ok - $1 # SKIP $2"
}

skip_all() {
	skip everything "$1"
	exit 0
}

# Fail, and end the test: what follows could not work.
bail() {
	fail "$@"
	exit 0
}

# ok DESCRIPTION COMMAND...: the command succeeds.
ok() {
	local description="$1"

	shift
	if "$@" >/run/command-output 2>&1; then
		pass "$description"
	else
		fail "$description" "failed: $*" "$(echo; tail -n 40 /run/command-output)"
	fi
}

# refused DESCRIPTION COMMAND...: the command exists, and fails.
refused() {
	local description="$1"

	shift
	"$@" >/run/command-output 2>&1
	case $? in
	0 | 127) fail "$description" "not refused: $*" "$(echo; tail /run/command-output)" ;;
	*) pass "$description" ;;
	esac
}

# is DESCRIPTION GOT EXPECTED
is() {
	if [ "$2" = "$3" ]; then
		pass "$1"
	else
		fail "$1" "$(printf '     got: %s\nexpected: %s' "$2" "$3")"
	fi
}

# like DESCRIPTION TEXT REGEX: a line of the text matches the extended regex.
like() {
	if printf '%s\n' "$2" | grep -Eq -e "$3"; then
		pass "$1"
	else
		fail "$1" "$(printf 'nothing matches %s in:\n%s' "$3" "$2" | head -n 60)"
	fi
}

# unlike DESCRIPTION TEXT REGEX
unlike() {
	is "$1" "$(printf '%s\n' "$2" | grep -E -e "$3" | head)" ""
}

# wait_for SECONDS COMMAND...: poll until the command succeeds.
wait_for() {
	local deadline=$(($(date +%s) + $1))

	shift
	until "$@"; do
		[ "$(date +%s)" -lt "$deadline" ] || return 1
		sleep 0.5
	done
}

# Do not count kernel warnings that match the extended regex $1 against this test.
allow_log() {
	echo "$1" >>/run/allowed-log
}

set_param() {
	echo "$2" >"$PARAMS/$1"
}

get_param() {
	cat "$PARAMS/$1"
}

# Print the value of a key in the status file.
status_of() {
	sed -n "s/^$1: *//p" $DEBUGFS/status
}

analysis_is_complete() {
	grep -qx 'analysis: complete' $DEBUGFS/status
}

# Call this before "singlestep on", under which analysis would take an hour.
wait_for_analysis() {
	# Each look takes the emulator from the analysis. The harness has the time limit.
	until analysis_is_complete; do
		[ -e $DEBUGFS/status ] || bail "analysis completes"
		sleep 2
	done
}

unload_typeprof() {
	rm -f /run/shared-module
	[ ! -d $PARAMS ] || rmmod typeprof || bail "typeprof unloads"
}

# Load the module afresh, with the parameters $@.
reload_typeprof() {
	unload_typeprof
	insmod /typeprof.ko "$@" || bail "typeprof loads" "$(dmesg | tail)"
}

SHARED_PARAMS="traps call_graph per_process objects children_of pid cgroup cpus event period freq enable"

restore_params() {
	local name value

	for name in $SHARED_PARAMS; do
		value=$(cat "/run/default-$name")
		# Of freq and period, the one that is not in use reads as 0.
		case $name=$value in freq=0 | period=0) continue ;; esac
		[ "$(get_param "$name")" = "$value" ] || set_param "$name" "$value" || return
	done
}

# Have the module loaded, with no counts and default parameters but for each
# NAME=VALUE in $@. An earlier test's module is reused, to keep its analysis.
load_typeprof() {
	local name setting

	if ! { [ -e /run/shared-module ] && [ -d $PARAMS ] && restore_params; }; then
		reload_typeprof
		for name in $SHARED_PARAMS; do
			get_param "$name" >"/run/default-$name"
		done
		touch /run/shared-module
	fi
	for setting in "$@" reset=1; do
		set_param "${setting%%=*}" "${setting#*=}" || bail "typeprof accepts $setting"
	done
}

# load_fixture NAME [PARAMETER...]; the harness unloads it after the test.
load_fixture() {
	local name="$1"

	shift
	insmod "/fixtures/$name.ko" "$@" || bail "fixture $name loads" "$(dmesg | tail)"
}

# Print the address of a kernel symbol, as 0x....
address_of() {
	grep -m1 -E " $1([[:space:]]|\$)" /proc/kallsyms | sed 's/^/0x/; s/ .*//'
}

# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# TAP for the suites that are shell scripts on the host, and a directory $work for them.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
count=0 status=0

# check DESCRIPTION COMMAND...; any failure within the command fails it.
check() {
	local description=$1

	shift
	(set -e; "$@") >"$work/log" 2>&1
	# shellcheck disable=SC2181 # As a condition, the subshell would ignore set -e.
	if (($? == 0)); then
		echo "ok $((++count)) - $description"
	else
		echo "not ok $((++count)) - $description"
		tail -n 40 "$work/log" | sed 's/^/# /'
		status=1
	fi
}

finish() {
	echo "1..$count"
	exit $status
}

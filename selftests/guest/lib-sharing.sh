# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Helpers for the tests of --sharing and --suggest.

# conflicts PROFILE [OPTION...]: print a "KIND TYPE.WRITER TYPE.OTHER" for each.
conflicts() {
	local profile="$1"

	shift
	typeprof-dump --input "$profile" --sharing --json "$@" >sharing.json 2>/dev/null &&
		jq -r '.sharing[] | "\(.kind) \(.type | sub("^struct "; "")).\(.writer)" +
			" \(.other_type | sub("^struct "; "")).\(.other)"' sharing.json
}

# no_conflict DESCRIPTION PROFILE REGEX: a report can be made, and has no such conflict.
no_conflict() {
	local found

	if found=$(conflicts "$2"); then
		unlike "$1" "$found" "$3"
	else
		fail "$1" "there is no report"
	fi
}

# Print how many samples of the struct $2 are in lines that several CPUs have touched.
shared_samples() {
	awk -v name="$2" '$1 == "type" && $7 == name { type[$2] }
			  $1 == "member" && $3 in type { member[$2] }
			  $1 == "line" && $11 in member { n++ } END { print n + 0 }' "$1"
}

# samples_of PROFILE STRUCT [MEMBER]: print how many samples it has.
samples_of() {
	typeprof-dump --input "$1" --json 2>/dev/null |
	jq --arg type "struct $2" --arg member "$3" '
		[.types[] | select(.name == $type) | .members[] |
		 select(.name | startswith($member)) | .samples] | add // 0'
}

has_samples() {
	[ "$(samples_of "$1" "$2" "$3")" -ge "$4" ]
}

save_profile() {
	typeprof-dump --save "/out/$1.profile" 2>/dev/null || bail "the profile of $1 is saved"
}

# record_stepped NAME SECONDS COMMAND...: profile the command into
# /out/NAME.profile, with every instruction as likely to be sampled as any other.
# Reading anything meanwhile would crowd out the command.
record_stepped() {
	local name="$1" seconds="$2" workload

	shift 2
	"$@" &
	workload=$!
	# Let it start up while that is still quick.
	sleep 1
	set_param reset 1
	singlestep on
	set_param enable 1
	sleep "$seconds"
	singlestep off
	set_param enable 0
	kill "$workload"
	wait "$workload" 2>/dev/null
	save_profile "$name"
}

prepare_stepping() {
	mkdir -p /mnt/sharing
	mount -t tmpfs none /mnt/sharing
	ip link set lo up
	load_typeprof event=cpu-clock period=2000000 enable=0
	wait_for_analysis
}

# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The counts of single members and reasons, from a copy of the profile.

take_profile() {
	cat "$DEBUGFS/profile" >profile
}

# Print "PLACE CPU SAMPLES WEIGHT READS WRITES [ATTRIBUTE...]" for each count. A
# place is TYPE.MEMBER, a variable's name, or a reason's.
count_rows() {
	awk '$1 == "type" { type[$2] = $7 }
	     $1 == "member" { place[$2] = type[$3] ($6 == "-" ? "" : "." $6) }
	     $1 == "reason" { place[$2] = $3 }
	     $1 == "count" { $1 = ""; $2 = place[$2]; print }' profile
}

# sum_of FIELD PLACE [CPU]: FIELD is samples, weight, reads, writes or an attribute.
# PLACE is an extended regex.
sum_of() {
	count_rows | awk -v field="$1" -v place="^($2)\$" -v cpu="${3:-}" '
		BEGIN { column["samples"] = 3; column["weight"] = 4
			column["reads"] = 5; column["writes"] = 6 }
		$1 ~ place && (cpu == "" || $2 == cpu) {
			if (field in column)
				sum += $(column[field])
			for (i = 7; i <= NF; i++)
				if (index($i, field "=") == 1)
					sum += substr($i, length(field) + 2)
		}
		END { printf "%.0f\n", sum }'
}

# Print "PLACE READS WRITES" for all places, sorted, on one line.
all_accesses() {
	take_profile
	count_rows | awk '{ reads[$1] += $5; writes[$1] += $6 }
			  END { for (p in reads) print p, reads[p], writes[p] }' |
		sort | tr '\n' ';'
}

has_samples() {
	take_profile
	[ "$(sum_of samples "$1" "${2:-}")" -ge "${3:-1}" ]
}

# refuses PARAMETER VALUE CAUSE: with EINVAL and a log line, and the value stays.
refuses() {
	local before error

	before=$(get_param "$1")
	echo "test: $1" >/dev/kmsg
	error=$(set_param "$1" "$2" 2>&1)
	like "$1=$(printf '%.50s' "$2" | tr '\n' ' ') is refused: $3" \
		"$error|$(dmesg | tail -n 1)|$([ "$(get_param "$1")" != "$before" ] || echo kept)" \
		"Invalid argument\|.*typeprof: .*$3.*\|kept"
}

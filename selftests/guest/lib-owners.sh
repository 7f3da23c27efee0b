# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Driving the owners fixture, and reading the sites of a profile.

. /tests/lib-counts.sh

FIXTURE=/sys/module/owners/parameters

# play SCENARIO OBJECT ROUNDS
play() {
	echo "$*" >$FIXTURE/run
}

# address_in OBJECT OFFSET, for an offset that stays within the low 32 bits.
address_in() {
	local address high

	address=$(sed -n "s/^$1 //p" $FIXTURE/objects)
	high=${address%????????}
	printf '%s%08x' "$high" $((0x${address#"$high"} + $2))
}

# watch_in OBJECT OFFSET LENGTH, with no counts.
watch_in() {
	set_param event "watch:$(address_in "$1" "$2")/$3"
	set_param reset 1
}

# Print "PLACE LOCATION SAMPLES [ATTRIBUTE...]" for each site, with places named
# as count_rows does.
site_rows() {
	awk '$1 == "type" { type[$2] = $7 }
	     $1 == "member" { place[$2] = type[$3] ($6 == "-" ? "" : "." $6) }
	     $1 == "reason" { place[$2] = $3 }
	     $1 == "site" {
		printf "%s %s %s", place[$2], $4, $9
		for (i = 11; i <= NF; i++)
			printf " %s", $i ~ /^within=/ ? "within=" place[substr($i, 8)] : $i
		print ""
	     }' profile
}

# Print the samples of the sites that match the extended regex $1.
site_samples() {
	site_rows | grep -E -e "$1" | awk '{ sum += $3 } END { print sum + 0 }'
}

# has_site_samples REGEX MINIMUM, in a fresh profile.
has_site_samples() {
	take_profile
	[ "$(site_samples "$1")" -ge "$2" ]
}

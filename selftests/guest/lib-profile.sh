# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Checks on the whole of a profile.

# Print the sum of the samples of all members, globals and reasons.
placed_samples() {
	awk '$1 == "count" { sum += $4 } END { print sum + 0 }' "$DEBUGFS/profile"
}

# Sampling must be off.
all_samples_are_accounted_for() {
	local taken

	taken=$(status_of samples)
	ok "samples were taken" [ "$taken" -gt 0 ]
	is "members, globals and reasons add up to the samples taken" "$(placed_samples)" "$taken"
}

# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# The resolver's cases as modules, whose text the running kernel has patched.
# fixtures: cases_declared cases_declared_O0 cases_machine cases_inferred
# fixtures: cases_twin_a cases_twin_b
# programs: objdump
# files: selftests/fixtures/check-cases selftests/fixtures/check-cases.awk
# files: selftests/fixtures/cases_declared.c selftests/fixtures/cases_machine.c
# files: selftests/fixtures/cases_inferred.c
# files: selftests/fixtures/cases_twin_a.c selftests/fixtures/cases_twin_b.c

fixtures="cases_declared cases_declared_O0 cases_machine cases_inferred cases_twin_a cases_twin_b"

load_typeprof enable=0
for fixture in $fixtures; do
	load_fixture "$fixture"
done
wait_for_analysis

variant=''
if [ -z "$(address_of __stack_chk_fail)" ]; then
	skip stack_and_canary "this kernel has no stack protector"
	variant=' without canaries'
fi

if ! grep -q returned_in_memory /sys/kernel/btf/cases_declared; then
	skip returned_in_memory "this pahole leaves out functions that return a struct in memory"
	variant="$variant without struct results"
fi

if grep -q clang /proc/version; then
	skip constant_clone "a function without a prototype is not typed by a caller that precedes it"
	variant="$variant by clang"
fi

for fixture in $fixtures; do
	/files/check-cases "$fixture$variant" "/files/${fixture%_O0}.c" "/fixtures/$fixture.ko" \
		typeprof-dump --resolve || fail "$fixture: typeprof-dump --resolve runs"
done

# SPDX-License-Identifier: GPL-2.0
# Add up the suites that selftests/run recorded in the files @ARGV. A suite may hold
# several TAP streams. One that broke off or strayed from its plan is a failure.

use strict;
use warnings;

my ($passed, $skipped, @failures) = (0, 0);

sub tally
{
	my ($file) = @_;
	my ($planned, $status, $results, @failed) = (undef, undef, 0);

	open(my $tap, '<', $file) or return 'did not run';
	while (<$tap>) {
		chomp;
		$planned += $1 if /^1\.\.(\d+)/;
		$skipped++ if /^1\.\.0\s*#\s*skip/i;
		$status = $1 if /# suite \S+ exited with status (\d+)$/;
		push @failed, $_ if /^(not ok\b|Bail out!)/;
		$results++ if /^(not )?ok\b/;
		(/#\s*skip/i ? $skipped++ : $passed++) if /^ok\b/;
	}
	return (@failed, 'printed no plan') unless defined $planned;
	return (@failed, "planned $planned tests but ran $results") if $planned != $results;
	return @failed if @failed;
	return 'did not finish' unless defined $status;
	return $status ? "exited with status $status" : ();
}

for my $file (@ARGV) {
	push @failures, map { "$file: $_" } tally($file);
}
print "FAILED $_\n" for @failures;
printf "%d passed, %d failed%s\n", $passed, scalar @failures, $skipped ? ", $skipped skipped" : '';
exit(@failures || !$passed ? 1 : 0);

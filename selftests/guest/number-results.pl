# SPDX-License-Identifier: GPL-2.0
# Turn the guests' output into one TAP stream. A test that was expected but did
# not reach its end, that asserted nothing, or in which awk gave up, fails.

use strict;
use warnings;

$| = 1;
my ($kernel, $test, $started, $results, %unfinished);
my ($count, $failed) = (0, 0);

sub result
{
	my ($verdict, $description) = @_;

	$failed = 1 if $verdict ne 'ok';
	printf "%s %d - %s\n", $verdict, ++$count, $description;
}

while (<STDIN>) {
	chomp;
	if (/^\@kernel (.*)/) {
		$kernel = $1;
	} elsif (/^\@expect (.*)/) {
		$unfinished{"$kernel $1"} = 1;
	} elsif (/^\@test (.*)/) {
		($test, $started, $results) = ("$kernel $1", time, 0);
	} elsif (/\@end \S+$/) {
		result('not ok', "$test: asserts something") unless $results;
		printf "# %s took %d s\n", $test, time - $started;
		delete $unfinished{$test};
	} elsif (/^(.*?)\b(not ok|ok) - (.*)/ && !/^#/) {
		print "# $1\n" if length $1;
		result($2, "$test: $3");
		$results++;
	} elsif (/^awk: /) {
		# Its empty output would pass for "nothing found".
		result('not ok', "$test: $_");
	} else {
		print /^#/ ? "$_\n" : "# $_\n";
	}
}
result('not ok', "$_: finishes") for sort keys %unfinished;
print "1..$count\n";
exit $failed;

// SPDX-License-Identifier: GPL-2.0
/* Usage: two-calls ROUNDS. Each calls uname() three times and sethostname() once. */
#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

int main(int argc, char **argv)
{
	struct utsname names;

	if (argc != 2)
		errx(2, "usage: two-calls ROUNDS");
	for (int round = atoi(argv[1]); round > 0; round--) {
		for (int i = 0; i < 3; i++)
			uname(&names);
		if (sethostname(names.nodename, strlen(names.nodename)))
			err(1, "sethostname");
	}
	return 0;
}

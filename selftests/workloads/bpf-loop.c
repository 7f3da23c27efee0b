// SPDX-License-Identifier: GPL-2.0
/* Usage: bpf-loop.  Run a long BPF program, a seccomp filter, until killed. */
#include <err.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <unistd.h>

#define LENGTH 4000

int main(void)
{
	static struct sock_filter code[LENGTH];
	struct sock_fprog program = { .len = LENGTH, .filter = code };

	/* The kernel would cache a verdict that no argument affects. */
	code[0] = (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS,
					       offsetof(struct seccomp_data, args));
	for (int i = 1; i < LENGTH - 2; i++)
		code[i] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, i, 1, 0);
	code[LENGTH - 2] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
	code[LENGTH - 1] = code[LENGTH - 2];

	if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
	    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program))
		err(1, "seccomp");
	for (;;)
		getppid();
}

// SPDX-License-Identifier: GPL-2.0
/* Usage: debug-trap. Takes a debug exception in user mode, as a single step does. */
#include <signal.h>
#include <stddef.h>

#define TRAP_FLAG 0x100

static volatile sig_atomic_t traps;

static void count_trap(int signal, siginfo_t *info, void *context)
{
	traps++;
	((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] &= ~TRAP_FLAG;
}

int main(void)
{
	const struct sigaction action = { .sa_sigaction = count_trap, .sa_flags = SA_SIGINFO };

	sigaction(SIGTRAP, &action, NULL);
	__builtin_ia32_writeeflags_u64(__builtin_ia32_readeflags_u64() | TRAP_FLAG);
	while (!traps)
		;
	return traps != 1;
}

/* SPDX-License-Identifier: GPL-2.0 */
/* The sections of a vmlinux that the analysis knows. */
SECTIONS
{
	.data..percpu 0 : {
		fixed_percpu_data = .;
		/* As in a kernel, where stacks and descriptor tables come first. */
		. = 0x4000;
		*(.data..percpu)
		__per_cpu_end = .;
	}

	. = 0xffffffff81000000;
	.text : { _stext = .; *(.text .text.*) _etext = .; }
	.rodata ALIGN(4096) : { __start_rodata = .; *(.rodata .rodata.*) }
	__jump_table : { __start___jump_table = .; *(__jump_table) __stop___jump_table = .; }
	__ex_table : { __start___ex_table = .; *(__ex_table) __stop___ex_table = .; }
	__bug_table : { __start___bug_table = .; *(__bug_table) __stop___bug_table = .; }
	.data ALIGN(4096) : { *(.data .bss) _end = .; }

	/DISCARD/ : { *(.note.* .comment) }
}

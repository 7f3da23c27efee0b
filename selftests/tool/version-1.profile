typeprof-profile 1
status version 0.1.0
status kernel 6.12.122+deb12-cloud-amd64
status enable 0
status event cpu-clock
status source timer
status exact no
status period 101000
status duration-ms 411
status throttled 0
status analysis complete
status sites 892
status tallies 1221
status max-sites 60000
status memory-bytes 39330272
reason 4 user
count 4 0 566 57166000 0 0
reason 7 idle
count 7 0 7 707000 0 0
reason 19 profiler
count 19 0 979 98879000 0 0
reason 25 no-access
count 25 0 996 100596000 0 0
reason 36 irqs-off
count 36 0 124 12524000 0 0
reason 70 stack
count 70 0 818 82618000 115 226
unit 26 vmlinux a7f65c1b150db47209d121819888654160bc9a65 loaded
type 199 26 729 184 struct file
member 218 199 72 8 f_path.dentry
count 218 0 7 707000 7 0
type 350 26 889 40 struct iov_iter
member 369 350 8 8 iov_offset
count 369 0 15 1515000 12 3
member 352 350 2 1 data_source
count 352 0 14 1414000 14 0
type 51 26 112 9792 struct task_struct
member 232 51 3360 8 ioac.rchar
count 232 0 8 808000 0 8
type 283 26 15159 56 struct fdtable
member 289 283 8 8 fd
count 289 0 5 505000 5 0
member 356 350 0 1 iter_type
count 356 0 5 505000 5 0
type 400 26 0 8 var vmemmap_base
member 401 400 0 8 -
count 401 0 5 505000 5 0
type 125 26 912 624 struct inode
member 222 125 40 8 i_sb
count 222 0 4 404000 4 0
member 285 283 0 4 max_fds
count 285 0 3 303000 3 0
member 275 199 0 8 f_count.counter
count 275 0 7 707000 0 7
member 360 350 24 8 __ubuf_iovec.iov_len
count 360 0 18 1818000 16 2
type 262 26 43568 208 struct backing_file
member 295 262 0 8 file.f_count.counter
count 295 0 11 1111000 6 5
type 406 26 0 8 var page_offset_base
member 407 406 0 8 -
count 407 0 6 606000 6 0
member 131 125 48 8 i_mapping
count 131 0 25 2525000 25 0
type 44 26 216 64 struct pcpu_hot
member 46 44 0 8 current_task
count 46 0 46 4646000 46 0
member 53 51 2044 4 rcu_read_lock_nesting
count 53 0 34 3434000 14 20
member 127 125 80 8 i_size
count 127 0 18 1818000 18 0
type 302 26 15151 704 struct files_struct
member 304 302 32 8 fdt
count 304 0 6 606000 6 0
type 101 26 726 256 struct folio
member 103 101 0 8 flags
count 103 0 28 2828000 23 5
reason 89 stack-canary
count 89 0 50 5050000 50 0
member 74 51 8 8 thread_info.syscall_work
count 74 0 8 808000 8 0
reason 299 scalar-pointer
count 299 0 6 606000 6 0
member 331 51 2960 8 cred
count 331 0 8 808000 8 0
member 214 51 3376 8 ioac.syscr
count 214 0 11 1111000 0 11
member 264 262 12 4 file.f_mode
count 264 0 8 808000 8 0
member 201 199 12 4 f_mode
count 201 0 15 1515000 15 0
type 146 26 890 48 struct kiocb
member 148 146 0 8 ki_filp
count 148 0 4 404000 4 0
type 324 26 549 184 struct cred
member 326 324 128 8 security
count 326 0 7 707000 7 0
type 252 26 182 168 struct pt_regs
member 254 252 96 8 dx
count 254 0 6 606000 6 0
member 62 51 2048 4 rcu_read_unlock_special.s
count 62 0 12 1212000 12 0
type 119 26 542 192 struct address_space
member 121 119 104 8 a_ops
count 121 0 9 909000 9 0
type 226 26 918 1408 struct super_block
member 228 226 952 8 s_fsnotify_info
count 228 0 1 101000 1 0
reason 427 untyped-argument
count 427 0 18 1818000 16 2
member 586 199 16 8 f_op
count 586 0 2 202000 2 0
member 574 302 0 4 count.counter
count 574 0 4 404000 4 0
member 592 51 3328 8 io_context
count 592 0 2 202000 2 0
type 641 26 944 16 var aa_null
member 643 641 8 8 dentry
count 643 0 7 707000 7 0
type 688 26 12060 56 struct xa_state
member 690 688 24 8 xa_node
count 690 0 5 505000 4 1
type 663 26 59554 24 struct aa_file_ctx
member 665 663 16 4 allow
count 665 0 2 202000 2 0
member 670 663 8 8 label
count 670 0 3 303000 3 0
type 611 26 170 264 struct file_operations
member 613 611 40 8 read_iter
count 613 0 14 1414000 14 0
reason 547 outside-type
count 547 0 5 505000 5 0
member 551 119 68 4 i_mmap_writable.counter
count 551 0 4 404000 4 0
type 652 26 59116 80 struct aa_label
member 653 652 64 8 flags
count 653 0 10 1010000 10 0
reason 657 untyped-load
count 657 0 5 505000 5 0
type 619 26 909 192 struct dentry
member 621 619 48 8 d_inode
count 621 0 4 404000 4 0
member 555 146 8 8 ki_pos
count 555 0 12 1212000 4 8
member 721 252 80 8 ax
count 721 0 4 404000 0 4
member 469 101 52 4 _refcount.counter
count 469 0 8 808000 4 4
member 696 688 0 8 xa
count 696 0 5 505000 5 0
type 882 26 59124 52 struct aa_perms
member 884 882 4 4 deny
count 884 0 7 707000 7 0
member 837 51 972 4 policy
count 837 0 4 404000 4 0
member 771 199 40 8 f_inode
count 771 0 1 101000 1 0
member 823 199 52 4 f_iocb_flags
count 823 0 1 101000 1 0
member 948 44 8 4 preempt_count
count 948 0 6 606000 6 0
member 756 101 24 8 mapping
count 756 0 1 101000 1 0
type 865 26 0 64 var apparmor_blob_sizes
member 866 865 0 4 -
count 866 0 4 404000 4 0
member 914 688 8 8 xa_index
count 914 0 1 101000 1 0
member 1114 302 160 512 fd_array
count 1114 0 6 606000 6 0
member 888 199 120 8 f_security
count 888 0 4 404000 4 0
member 790 199 48 4 f_flags
count 790 0 5 505000 5 0
type 918 26 884 16 struct xarray
member 920 918 8 8 xa_head
count 920 0 4 404000 4 0
member 832 51 112 4 static_prio
count 832 0 2 202000 2 0
member 969 611 24 8 read
count 969 0 4 404000 4 0
member 961 119 64 4 gfp_mask
count 961 0 5 505000 5 0
member 1016 252 56 8 r10
count 1016 0 2 202000 2 0
reason 1125 user-memory
count 1125 0 2 202000 0 2
member 1023 51 3048 8 files
count 1023 0 1 101000 1 0
member 1068 350 16 8 __ubuf_iovec.iov_base
count 1068 0 1 101000 1 0
member 1088 252 104 8 si
count 1088 0 1 101000 1 0
type 1099 26 20937 3144 struct devkmsg_user
member 1101 1099 8 4 rs.lock.raw_lock.val.counter
count 1101 0 1 101000 0 1
count 4 1 324 32724000 0 0
count 7 1 117 11817000 0 0
count 19 1 1424 143824000 0 0
count 25 1 755 76255000 0 0
count 36 1 192 19392000 0 0
count 70 1 755 76255000 222 94
count 218 1 3 303000 3 0
count 369 1 17 1717000 11 6
count 352 1 16 1616000 16 0
count 289 1 5 505000 5 0
count 356 1 11 1111000 11 0
count 401 1 4 404000 4 0
count 222 1 1 101000 1 0
count 285 1 1 101000 1 0
count 275 1 6 606000 0 6
count 360 1 14 1414000 9 5
count 295 1 4 404000 3 1
count 407 1 14 1414000 14 0
count 131 1 25 2525000 25 0
count 46 1 39 3939000 39 0
count 53 1 26 2626000 6 20
count 127 1 8 808000 8 0
count 304 1 4 404000 4 0
count 103 1 55 5555000 51 4
count 89 1 62 6262000 62 0
count 74 1 2 202000 2 0
count 331 1 9 909000 9 0
count 214 1 2 202000 0 2
count 264 1 7 707000 7 0
count 201 1 8 808000 8 0
count 326 1 3 303000 3 0
count 254 1 1 101000 1 0
count 62 1 15 1515000 15 0
count 121 1 2 202000 2 0
count 228 1 1 101000 1 0
count 427 1 6 606000 5 1
count 586 1 5 505000 5 0
count 574 1 3 303000 3 0
count 643 1 5 505000 5 0
count 690 1 9 909000 9 0
count 665 1 4 404000 4 0
count 670 1 4 404000 4 0
count 547 1 2 202000 2 0
count 551 1 1 101000 1 0
count 653 1 3 303000 3 0
count 657 1 41 4141000 41 0
count 555 1 6 606000 2 4
count 469 1 9 909000 5 4
count 696 1 6 606000 6 0
count 884 1 7 707000 7 0
count 837 1 5 505000 5 0
count 823 1 3 303000 3 0
count 948 1 3 303000 3 0
count 756 1 3 303000 3 0
count 866 1 4 404000 4 0
count 914 1 1 101000 1 0
count 1114 1 2 202000 2 0
count 888 1 3 303000 3 0
count 790 1 1 101000 1 0
count 832 1 1 101000 1 0
count 969 1 2 202000 2 0
count 1016 1 2 202000 2 0
count 1023 1 2 202000 2 0
count 1068 1 1 101000 1 0
site 25 26 rw_verify_area+0x42 none - - - 1 101000
site 25 26 fdget+0x2a none - - - 1 101000
site 25 26 shmem_get_folio_gfp+0x1cf none - - - 1 101000
site 25 26 __x86_indirect_thunk_rax+0x0 none - - - 2 202000
site 25 26 shmem_file_read_iter+0x174 none - - - 1 101000
site 25 26 bpf_lsm_file_permission+0x9 none - - - 1 101000
site 25 26 vfs_read+0x4e none - - - 2 202000
site 25 26 aa_file_perm+0x4a none - - - 1 101000
site 25 26 __x64_sys_pread64+0x39 none - - - 3 303000
site 25 26 do_syscall_64+0x6a none - - - 1 101000
site 25 26 vfs_read+0x29a none - - - 2 202000
site 25 26 shmem_get_folio_gfp+0x4a none - - - 1 101000
site 25 26 xas_start+0x2c none - - - 2 202000
site 25 26 vfs_read+0x45 none - - - 1 101000
site 25 26 copy_page_to_iter+0x62 none - - - 2 202000
site 25 26 __x64_sys_pread64+0x49 none - - - 2 202000
site 25 26 x64_sys_call+0x15 none - - - 1 101000
site 25 26 shmem_file_read_iter+0xfe none - - - 2 202000
site 25 26 do_syscall_64+0x8e none - - - 2 202000
site 25 26 security_file_permission+0x3d none - - - 1 101000
site 25 26 security_file_permission+0x15 none - - - 1 101000
site 25 26 __cond_resched+0x4 none - - - 2 202000
site 25 26 shmem_file_read_iter+0x2ec none - - - 3 303000
site 25 26 shmem_get_folio_gfp+0x70 none - - - 1 101000
site 25 26 rep_movs_alternative+0x20 none - - - 2 202000
site 25 26 shmem_file_read_iter+0x16d none - - - 2 202000
site 25 26 fdget+0x4 none - - - 4 404000
site 25 26 rep_movs_alternative+0x1a none - - - 3 303000
site 25 26 vfs_read+0x26d none - - - 2 202000
site 25 26 rw_verify_area+0x13 none - - - 1 101000
site 25 26 shmem_file_read_iter+0x2d0 none - - - 2 202000
site 25 26 do_syscall_64+0x7a none - - - 3 303000
site 25 26 x64_sys_call+0x4 none - - - 1 101000
site 25 26 fdget+0x6b none - - - 2 202000
site 25 26 __x64_sys_pread64+0x3b none - - - 4 404000
site 25 26 x64_sys_call+0x9 none - - - 1 101000
site 25 26 rw_verify_area+0x2d none - - - 2 202000
site 25 26 rw_verify_area+0x19 none - - - 3 303000
site 25 26 xas_start+0x47 none - - - 3 303000
site 25 26 vfs_read+0x2ae none - - - 3 303000
site 25 26 shmem_get_folio_gfp+0x17e none - - - 4 404000
site 25 26 shmem_get_folio_gfp+0x119 none - - - 1 101000
site 25 26 vfs_read+0x26a none - - - 3 303000
site 25 26 vfs_read+0x2a6 none - - - 1 101000
site 25 26 copy_page_to_iter+0x4 none - - - 3 303000
site 25 26 _copy_to_iter+0x68 none - - - 4 404000
site 25 26 __x64_sys_pread64+0x4 none - - - 1 101000
site 25 26 security_file_permission+0x32 none - - - 2 202000
site 25 26 vfs_read+0xac none - - - 2 202000
site 25 26 rw_verify_area+0x9 none - - - 2 202000
site 25 26 vfs_read+0x9f none - - - 3 303000
site 25 26 xas_load+0xd none - - - 1 101000
site 25 26 filemap_get_entry+0x93 none - - - 3 303000
site 25 26 vfs_read+0x289 none - - - 2 202000
site 25 26 x64_sys_call+0x0 none - - - 5 505000
site 25 26 __x64_sys_pread64+0xa8 none - - - 1 101000
site 25 26 security_file_permission+0xee none - - - 2 202000
site 25 26 filemap_get_entry+0x110 none - - - 5 505000
site 25 26 shmem_file_read_iter+0x19f none - - - 3 303000
site 25 26 shmem_file_read_iter+0x4 none - - - 2 202000
site 25 26 rw_verify_area+0x1f none - - - 1 101000
site 25 26 shmem_file_read_iter+0x92 none - - - 2 202000
site 25 26 aa_file_perm+0x4 none - - - 3 303000
site 25 26 folio_mark_accessed+0x0 none - - - 2 202000
site 25 26 shmem_get_folio_gfp+0x116 none - - - 2 202000
site 25 26 security_file_permission+0x2d none - - - 4 404000
site 25 26 rw_verify_area+0x10 none - - - 3 303000
site 25 26 folio_mark_accessed+0x4 none - - - 4 404000
site 25 26 __x64_sys_pread64+0x73 none - - - 3 303000
site 25 26 xas_start+0x30 none - - - 2 202000
site 25 26 vfs_read+0x5e none - - - 2 202000
site 25 26 security_file_permission+0x1f none - - - 4 404000
site 25 26 apparmor_file_permission+0xac none - - - 3 303000
site 25 26 shmem_file_read_iter+0x19a none - - - 2 202000
site 25 26 rw_verify_area+0x44 none - - - 2 202000
site 25 26 security_file_permission+0x47 none - - - 5 505000
site 25 26 filemap_get_entry+0x6a none - - - 1 101000
site 25 26 fdget+0xc5 none - - - 3 303000
site 25 26 filemap_get_entry+0x78 none - - - 3 303000
site 25 26 security_file_permission+0xf0 none - - - 2 202000
site 25 26 _copy_to_iter+0xc6 none - - - 3 303000
site 25 26 vfs_read+0x24e none - - - 4 404000
site 25 26 apparmor_file_permission+0x4 none - - - 2 202000
site 25 26 filemap_get_entry+0xb3 none - - - 2 202000
site 25 26 filemap_get_entry+0x80 none - - - 78 7878000
site 25 26 shmem_file_read_iter+0x1c2 none - - - 2 202000
site 25 26 filemap_get_entry+0xab none - - - 3 303000
site 25 26 fdget+0xb5 none - - - 4 404000
site 25 26 shmem_get_folio_gfp+0x106 none - - - 4 404000
site 25 26 shmem_file_read_iter+0xde none - - - 3 303000
site 25 26 syscall_exit_to_user_mode+0x10 none - - - 1 101000
site 25 26 security_file_permission+0x0 none - - - 6 606000
site 25 26 copy_page_to_iter+0x90 none - - - 5 505000
site 25 26 shmem_get_folio_gfp+0x74 none - - - 3 303000
site 25 26 vfs_read+0xa4 none - - - 5 505000
site 25 26 vfs_read+0x285 none - - - 3 303000
site 25 26 shmem_get_folio_gfp+0x8a none - - - 2 202000
site 25 26 shmem_file_read_iter+0xdb none - - - 8 808000
site 25 26 shmem_get_folio_gfp+0x1d4 none - - - 3 303000
site 25 26 shmem_file_read_iter+0xc6 none - - - 6 606000
site 25 26 _copy_to_iter+0x6f none - - - 5 505000
site 25 26 do_syscall_64+0x80 none - - - 3 303000
site 25 26 shmem_file_read_iter+0x41 none - - - 4 404000
site 25 26 vfs_read+0x274 none - - - 4 404000
site 25 26 rep_movs_alternative+0x0 none - - - 2 202000
site 25 26 xas_start+0x10 none - - - 2 202000
site 25 26 rep_movs_alternative+0x22 none - - - 3 303000
site 25 26 xas_start+0x3d none - - - 6 606000
site 25 26 shmem_file_read_iter+0xef none - - - 3 303000
site 25 26 filemap_get_entry+0x12b none - - - 2 202000
site 25 26 x64_sys_call+0x967 none - - - 2 202000
site 25 26 shmem_file_read_iter+0x0 none - - - 3 303000
site 25 26 x64_sys_call+0x1004 none - - - 4 404000
site 25 26 vfs_read+0x1bb none - - - 4 404000
site 25 26 shmem_file_read_iter+0xf5 none - - - 4 404000
site 25 26 fput+0xf none - - - 2 202000
site 25 26 vfs_read+0xbd none - - - 7 707000
site 25 26 __x64_sys_pread64+0x0 none - - - 3 303000
site 25 26 syscall_exit_to_user_mode_prepare+0x1b none - - - 9 909000
site 25 26 fput+0x0 none - - - 4 404000
site 25 26 rep_movs_alternative+0x8 none - - - 6 606000
site 25 26 shmem_file_read_iter+0x1c8 none - - - 5 505000
site 25 26 _copy_to_iter+0x44 none - - - 2 202000
site 25 26 security_file_permission+0x1b none - - - 2 202000
site 25 26 rep_movs_alternative+0xd none - - - 2 202000
site 25 26 filemap_get_entry+0x7a none - - - 3 303000
site 25 26 vfs_read+0x63 none - - - 4 404000
site 25 26 do_syscall_64+0x82 none - - - 2 202000
site 25 26 apparmor_file_permission+0x0 none - - - 2 202000
site 25 26 filemap_get_entry+0x85 none - - - 1 101000
site 25 26 do_syscall_64+0x77 none - - - 3 303000
site 25 26 vfs_read+0x2b6 none - - - 5 505000
site 25 26 bpf_lsm_file_permission+0xb none - - - 3 303000
site 25 26 shmem_file_read_iter+0x18a none - - - 2 202000
site 25 26 vfs_read+0xaf none - - - 3 303000
site 25 26 vfs_read+0x51 none - - - 4 404000
site 25 26 _copy_to_iter+0x2f none - - - 5 505000
site 25 26 _copy_to_iter+0xcc none - - - 7 707000
site 25 26 vfs_read+0x4b none - - - 4 404000
site 25 26 shmem_file_read_iter+0xfb none - - - 4 404000
site 25 26 rep_movs_alternative+0x4 none - - - 3 303000
site 25 26 _copy_to_iter+0xe4 none - - - 9 909000
site 25 26 rw_verify_area+0x22 none - - - 5 505000
site 25 26 shmem_get_folio_gfp+0x17c none - - - 6 606000
site 25 26 do_syscall_64+0x8b none - - - 5 505000
site 25 26 filemap_get_entry+0x98 none - - - 3 303000
site 25 26 x64_sys_call+0xff9 none - - - 4 404000
site 25 26 copy_page_to_iter+0x4e none - - - 4 404000
site 25 26 do_syscall_64+0x5d none - - - 1 101000
site 25 26 shmem_file_read_iter+0xca none - - - 7 707000
site 25 26 xas_load+0x10 none - - - 2 202000
site 25 26 shmem_get_folio_gfp+0x7d none - - - 6 606000
site 25 26 vfs_read+0x176 none - - - 5 505000
site 25 26 vfs_read+0x105 none - - - 6 606000
site 25 26 xas_start+0x29 none - - - 8 808000
site 25 26 rw_verify_area+0x3a none - - - 5 505000
site 25 26 rw_verify_area+0x36 none - - - 2 202000
site 25 26 shmem_file_read_iter+0x1a7 none - - - 4 404000
site 25 26 security_file_permission+0x1d none - - - 6 606000
site 25 26 rw_verify_area+0x4 none - - - 6 606000
site 25 26 vfs_read+0x2b3 none - - - 5 505000
site 25 26 rep_movs_alternative+0x11 none - - - 4 404000
site 25 26 folio_unlock+0x4 none - - - 2 202000
site 25 26 vfs_read+0x9c none - - - 6 606000
site 25 26 __x64_sys_pread64+0x9b none - - - 3 303000
site 25 26 vfs_read+0xa9 none - - - 5 505000
site 25 26 shmem_get_folio_gfp+0x16c none - - - 5 505000
site 25 26 __rcu_read_lock+0x0 none - - - 13 1313000
site 25 26 rw_verify_area+0x33 none - - - 4 404000
site 25 26 rw_verify_area+0x3d none - - - 3 303000
site 25 26 vfs_read+0x3a none - - - 1 101000
site 25 26 filemap_get_entry+0x112 none - - - 4 404000
site 25 26 __rcu_read_unlock+0x24 none - - - 11 1111000
site 25 26 __x64_sys_pread64+0x43 none - - - 4 404000
site 25 26 aa_file_perm+0x126 none - - - 2 202000
site 25 26 filemap_get_entry+0xbd none - - - 6 606000
site 25 26 do_syscall_64+0x7d none - - - 3 303000
site 25 26 folio_unlock+0x0 none - - - 4 404000
site 25 26 __cond_resched+0x0 none - - - 3 303000
site 25 26 xas_load+0x17 none - - - 2 202000
site 25 26 fdget+0x9b none - - - 3 303000
site 25 26 _copy_to_iter+0x7c none - - - 2 202000
site 25 26 fdget+0x99 none - - - 6 606000
site 25 26 vfs_read+0xd3 none - - - 7 707000
site 25 26 apparmor_file_permission+0x60 none - - - 3 303000
site 25 26 vfs_read+0x2b none - - - 3 303000
site 25 26 xas_load+0x0 none - - - 5 505000
site 25 26 shmem_file_read_iter+0xc0 none - - - 3 303000
site 25 26 shmem_file_read_iter+0x1cb none - - - 6 606000
site 25 26 vfs_read+0x204 none - - - 3 303000
site 25 26 _copy_to_iter+0x89 none - - - 12 1212000
site 25 26 apparmor_file_permission+0x70 none - - - 6 606000
site 25 26 security_file_permission+0x40 none - - - 5 505000
site 25 26 security_file_permission+0x21 none - - - 4 404000
site 25 26 copy_page_to_iter+0x5f none - - - 2 202000
site 25 26 folio_mark_accessed+0x3e none - - - 6 606000
site 25 26 filemap_get_entry+0x127 none - - - 6 606000
site 25 26 x64_sys_call+0xdda none - - - 3 303000
site 25 26 rw_verify_area+0x63 none - - - 3 303000
site 25 26 filemap_get_entry+0xad none - - - 4 404000
site 25 26 filemap_get_entry+0x10d none - - - 3 303000
site 25 26 aa_file_perm+0x141 none - - - 4 404000
site 25 26 apparmor_file_permission+0x66 none - - - 2 202000
site 25 26 __rcu_read_unlock+0x0 none - - - 14 1414000
site 25 26 bpf_lsm_file_permission+0x0 none - - - 4 404000
site 25 26 copy_page_to_iter+0x68 none - - - 6 606000
site 25 26 copy_page_to_iter+0x41 none - - - 1 101000
site 25 26 shmem_file_read_iter+0x12a none - - - 4 404000
site 25 26 shmem_get_folio_gfp+0x8d none - - - 4 404000
site 25 26 filemap_get_entry+0x4 none - - - 7 707000
site 25 26 filemap_get_entry+0x8b none - - - 4 404000
site 25 26 fdget+0x81 none - - - 4 404000
site 25 26 vfs_read+0x283 none - - - 6 606000
site 25 26 shmem_file_read_iter+0x95 none - - - 3 303000
site 25 26 vfs_read+0x5b none - - - 4 404000
site 25 26 aa_file_perm+0x0 none - - - 4 404000
site 25 26 __x64_sys_pread64+0x9e none - - - 4 404000
site 25 26 rw_verify_area+0x5d none - - - 6 606000
site 25 26 xas_start+0xa none - - - 6 606000
site 25 26 shmem_file_read_iter+0x87 none - - - 5 505000
site 25 26 shmem_get_folio_gfp+0x0 none - - - 5 505000
site 25 26 vfs_read+0xea none - - - 2 202000
site 25 26 __x64_sys_pread64+0x93 none - - - 3 303000
site 25 26 vfs_read+0x40 none - - - 2 202000
site 25 26 rep_movs_alternative+0xa none - - - 5 505000
site 25 26 rw_verify_area+0x5b none - - - 5 505000
site 25 26 security_file_permission+0x10 none - - - 4 404000
site 25 26 shmem_file_read_iter+0x84 none - - - 3 303000
site 25 26 shmem_file_read_iter+0x1b5 none - - - 9 909000
site 25 26 shmem_file_read_iter+0x2f0 none - - - 2 202000
site 25 26 vfs_read+0x2ab none - - - 8 808000
site 25 26 vfs_read+0x96 none - - - 2 202000
site 25 26 xas_start+0x7 none - - - 3 303000
site 25 26 vfs_read+0x278 none - - - 2 202000
site 25 26 vfs_read+0x267 none - - - 5 505000
site 25 26 __x64_sys_pread64+0x98 none - - - 3 303000
site 25 26 __cond_resched+0x14 none - - - 2 202000
site 25 26 __x64_sys_pread64+0x40 none - - - 8 808000
site 25 26 rw_verify_area+0x50 none - - - 8 808000
site 25 26 fdget+0xac none - - - 4 404000
site 25 26 copy_page_to_iter+0x2f none - - - 1 101000
site 25 26 shmem_get_folio_gfp+0x109 none - - - 3 303000
site 25 26 apparmor_file_permission+0x69 none - - - 3 303000
site 25 26 _copy_to_iter+0x65 none - - - 7 707000
site 25 26 x64_sys_call+0x20 none - - - 1 101000
site 25 26 shmem_get_folio_gfp+0x1e none - - - 4 404000
site 25 26 __x64_sys_pread64+0xa3 none - - - 3 303000
site 25 26 x64_sys_call+0x1a none - - - 1 101000
site 25 26 shmem_file_read_iter+0x119 none - - - 2 202000
site 25 26 copy_page_to_iter+0x65 none - - - 11 1111000
site 25 26 folio_mark_accessed+0x38 none - - - 6 606000
site 25 26 folio_mark_accessed+0x35 none - - - 5 505000
site 25 26 shmem_file_read_iter+0x62 none - - - 5 505000
site 25 26 rw_verify_area+0x38 none - - - 6 606000
site 25 26 shmem_get_folio_gfp+0x86 none - - - 6 606000
site 25 26 vfs_read+0x122 none - - - 9 909000
site 25 26 vfs_read+0x0 none - - - 5 505000
site 25 26 apparmor_file_permission+0x5d none - - - 5 505000
site 25 26 vfs_read+0x42 none - - - 2 202000
site 25 26 __rcu_read_unlock+0x4 none - - - 11 1111000
site 25 26 __x64_sys_pread64+0x4c none - - - 3 303000
site 25 26 aa_file_perm+0x1f none - - - 5 505000
site 25 26 fdget+0x91 none - - - 3 303000
site 25 26 fdget+0x96 none - - - 4 404000
site 25 26 vfs_read+0xa2 none - - - 3 303000
site 25 26 copy_page_to_iter+0x23 none - - - 3 303000
site 25 26 shmem_file_read_iter+0x281 none - - - 5 505000
site 25 26 shmem_get_folio_gfp+0x7a none - - - 2 202000
site 25 26 x64_sys_call+0x961 none - - - 2 202000
site 25 26 filemap_get_entry+0x72 none - - - 3 303000
site 25 26 filemap_get_entry+0x0 none - - - 8 808000
site 25 26 vfs_read+0x10a none - - - 5 505000
site 25 26 xas_load+0x13 none - - - 7 707000
site 25 26 _copy_to_iter+0xd1 none - - - 2 202000
site 25 26 filemap_get_entry+0x82 none - - - 4 404000
site 25 26 vfs_read+0x245 none - - - 4 404000
site 25 26 copy_page_to_iter+0x3e none - - - 10 1010000
site 25 26 shmem_file_read_iter+0x12e none - - - 9 909000
site 25 26 __x64_sys_pread64+0xa0 none - - - 3 303000
site 25 26 syscall_exit_to_user_mode+0x0 none - - - 5 505000
site 25 26 rep_movs_alternative+0xf none - - - 8 808000
site 25 26 x64_sys_call+0x1001 none - - - 2 202000
site 25 26 shmem_file_read_iter+0x1ce none - - - 4 404000
site 25 26 shmem_get_folio_gfp+0x1d7 none - - - 3 303000
site 25 26 filemap_get_entry+0xca none - - - 2 202000
site 25 26 aa_file_perm+0x13d none - - - 5 505000
site 25 26 vfs_read+0x60 none - - - 5 505000
site 25 26 security_file_permission+0x4 none - - - 4 404000
site 25 26 vfs_read+0x35 none - - - 5 505000
site 25 26 shmem_file_read_iter+0x187 none - - - 5 505000
site 25 26 _copy_to_iter+0x79 none - - - 4 404000
site 25 26 vfs_read+0xed none - - - 5 505000
site 25 26 copy_page_to_iter+0x56 none - - - 4 404000
site 25 26 shmem_file_read_iter+0x177 none - - - 7 707000
site 25 26 folio_mark_accessed+0x2f none - - - 7 707000
site 25 26 shmem_file_read_iter+0xf8 none - - - 4 404000
site 25 26 x64_sys_call+0xf none - - - 3 303000
site 25 26 vfs_read+0x80 none - - - 7 707000
site 25 26 _copy_to_iter+0xb1 none - - - 13 1313000
site 25 26 shmem_file_read_iter+0xcd none - - - 5 505000
site 25 26 __x64_sys_pread64+0x8d none - - - 3 303000
site 25 26 _copy_to_iter+0x3d none - - - 5 505000
site 25 26 shmem_file_read_iter+0x58 none - - - 4 404000
site 25 26 syscall_exit_to_user_mode_prepare+0x1f none - - - 10 1010000
site 25 26 __cond_resched+0x12 none - - - 3 303000
site 25 26 fdget+0xc9 none - - - 2 202000
site 25 26 _copy_to_iter+0x4d none - - - 4 404000
site 25 26 folio_unlock+0xf none - - - 7 707000
site 25 26 filemap_get_entry+0x6f none - - - 5 505000
site 25 26 __cond_resched+0x16 none - - - 4 404000
site 25 26 xas_start+0x3a none - - - 7 707000
site 25 26 shmem_file_read_iter+0x2bf none - - - 4 404000
site 25 26 _copy_to_iter+0x7e none - - - 6 606000
site 25 26 rw_verify_area+0x16 none - - - 3 303000
site 25 26 shmem_get_folio_gfp+0x4d none - - - 4 404000
site 25 26 security_file_permission+0x19 none - - - 5 505000
site 25 26 vfs_read+0x48 none - - - 7 707000
site 25 26 rw_verify_area+0x25 none - - - 3 303000
site 25 26 _copy_to_iter+0x4f none - - - 3 303000
site 25 26 copy_page_to_iter+0x59 none - - - 7 707000
site 25 26 _copy_to_iter+0x81 none - - - 7 707000
site 25 26 x64_sys_call+0xff6 none - - - 4 404000
site 25 26 vfs_read+0x99 none - - - 2 202000
site 25 26 vfs_read+0x2f none - - - 1 101000
site 25 26 shmem_get_folio_gfp+0x16f none - - - 7 707000
site 25 26 __rcu_read_lock+0x4 none - - - 12 1212000
site 25 26 xas_start+0xc none - - - 3 303000
site 25 26 shmem_file_read_iter+0x16b none - - - 7 707000
site 25 26 shmem_file_read_iter+0x52 none - - - 10 1010000
site 25 26 xas_load+0x8 none - - - 3 303000
site 25 26 x64_sys_call+0x110a none - - - 4 404000
site 25 26 shmem_file_read_iter+0xb2 none - - - 3 303000
site 25 26 copy_page_to_iter+0x29 none - - - 6 606000
site 25 26 vfs_read+0x291 none - - - 3 303000
site 25 26 shmem_get_folio_gfp+0x159 none - - - 4 404000
site 25 26 vfs_read+0x84 none - - - 5 505000
site 25 26 copy_page_to_iter+0x0 none - - - 8 808000
site 25 26 x64_sys_call+0xde3 none - - - 2 202000
site 25 26 syscall_exit_to_user_mode_prepare+0x0 none - - - 7 707000
site 25 26 rep_movs_alternative+0x1d none - - - 7 707000
site 25 26 fput+0x4 none - - - 2 202000
site 25 26 __x64_sys_pread64+0x90 none - - - 3 303000
site 25 26 __rcu_read_unlock+0x22 none - - - 11 1111000
site 25 26 shmem_file_read_iter+0x184 none - - - 7 707000
site 25 26 bpf_lsm_file_permission+0x4 none - - - 7 707000
site 25 26 __x64_sys_pread64+0x8a none - - - 4 404000
site 25 26 security_file_permission+0xe9 none - - - 7 707000
site 25 26 shmem_file_read_iter+0x68 none - - - 4 404000
site 25 26 shmem_file_read_iter+0x5b none - - - 5 505000
site 25 26 vfs_read+0x4 none - - - 5 505000
site 25 26 apparmor_file_permission+0x59 none - - - 4 404000
site 25 26 vfs_read+0x248 none - - - 4 404000
site 25 26 copy_page_to_iter+0x8a none - - - 9 909000
site 25 26 x64_sys_call+0x17 none - - - 2 202000
site 25 26 _copy_to_iter+0xad none - - - 2 202000
site 25 26 copy_page_to_iter+0x16 none - - - 3 303000
site 25 26 folio_mark_accessed+0xd none - - - 4 404000
site 25 26 copy_page_to_iter+0x8d none - - - 7 707000
site 25 26 _copy_to_iter+0x4a none - - - 5 505000
site 25 26 shmem_get_folio_gfp+0x9a none - - - 5 505000
site 25 26 _copy_to_iter+0x6b none - - - 8 808000
site 25 26 shmem_file_read_iter+0x168 none - - - 5 505000
site 25 26 _copy_to_iter+0xe7 none - - - 4 404000
site 25 26 folio_mark_accessed+0x23 none - - - 3 303000
site 25 26 copy_page_to_iter+0x47 none - - - 11 1111000
site 25 26 vfs_read+0x294 none - - - 3 303000
site 25 26 security_file_permission+0x28 none - - - 3 303000
site 25 26 vfs_read+0xb1 none - - - 5 505000
site 25 26 vfs_read+0x2a3 none - - - 4 404000
site 25 26 __x64_sys_pread64+0x53 none - - - 4 404000
site 25 26 filemap_get_entry+0xa2 none - - - 7 707000
site 25 26 x64_sys_call+0xfff none - - - 38 3838000
site 25 26 __x64_sys_pread64+0x47 none - - - 3 303000
site 25 26 do_syscall_64+0x63 none - - - 7 707000
site 25 26 copy_page_to_iter+0x85 none - - - 10 1010000
site 25 26 shmem_file_read_iter+0x5f none - - - 4 404000
site 25 26 copy_page_to_iter+0x52 none - - - 2 202000
site 25 26 folio_mark_accessed+0x45 none - - - 5 505000
site 25 26 shmem_file_read_iter+0x124 none - - - 10 1010000
site 25 26 _copy_to_iter+0x62 none - - - 5 505000
site 25 26 fdget+0x84 none - - - 4 404000
site 25 26 _copy_to_iter+0xc3 none - - - 7 707000
site 25 26 _copy_to_iter+0x0 none - - - 8 808000
site 25 26 vfs_read+0x29f none - - - 5 505000
site 25 26 copy_page_to_iter+0x5c none - - - 7 707000
site 25 26 folio_mark_accessed+0x1b none - - - 6 606000
site 25 26 shmem_file_read_iter+0x2c3 none - - - 3 303000
site 25 26 shmem_file_read_iter+0x2d3 none - - - 8 808000
site 25 26 _copy_to_iter+0x41 none - - - 10 1010000
site 25 26 vfs_read+0x297 none - - - 2 202000
site 25 26 _copy_to_iter+0xc9 none - - - 4 404000
site 25 26 fdget+0x8e none - - - 3 303000
site 25 26 rw_verify_area+0x0 none - - - 4 404000
site 25 26 copy_page_to_iter+0x77 none - - - 5 505000
site 25 26 security_file_permission+0x23 none - - - 4 404000
site 25 26 vfs_read+0x2a9 none - - - 5 505000
site 25 26 memset_orig+0x19 none - - - 1 101000
site 25 26 next_uptodate_folio+0x73 none - - - 1 101000
site 25 26 __pmd_alloc+0x72 none - - - 1 101000
site 25 26 x64_sys_call+0xddd none - - - 4 404000
site 36 26 finish_task_switch.isra.0+0x9d none - - - 2 202000
site 36 26 irqentry_exit_to_user_mode+0x78 none - - - 1 101000
site 36 26 __schedule+0xa57 none - - - 1 101000
site 36 26 handle_softirqs+0x77 none - - - 108 10908000
site 36 26 do_syscall_64+0x56 none - - - 202 20402000
site 36 26 crng_make_state+0x70 none - - - 2 202000
site 70 26 vfs_read+0x259 write - - - 1 101000 helper=1 owner=address
site 70 26 __x64_sys_pread64+0xb none - - - 3 303000
site 70 26 vfs_read+0x259 write - - - 1 101000 helper=1 owner=caller
site 70 26 shmem_file_read_iter+0x12 none - - - 1 101000
site 70 26 vfs_read+0x1af write - - - 2 202000
site 70 26 shmem_get_folio_gfp+0x2c write - - - 2 202000
site 70 26 shmem_get_folio_gfp+0x161 none - - - 1 101000
site 70 26 shmem_get_folio_gfp+0x1c4 read - - - 1 101000
site 70 26 aa_file_perm+0x12 none - - - 5 505000
site 70 26 apparmor_file_permission+0xb4 none - - - 3 303000
site 70 26 aa_file_perm+0x146 none - - - 3 303000
site 70 26 rw_verify_area+0x27 read - - - 4 404000 helper=1 owner=address
site 70 26 __x64_sys_pread64+0x26 write - - - 1 101000
site 70 26 vfs_read+0x218 write - - - 5 505000
site 70 26 __x64_sys_pread64+0x10 none - - - 6 606000
site 70 26 vfs_read+0x237 write - - - 1 101000
site 70 26 vfs_read+0x20a read - - - 6 606000 helper=1 owner=address
site 70 26 syscall_exit_to_user_mode_prepare+0x23 none - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x43 write - - - 3 303000
site 70 26 copy_page_to_iter+0x11 none - - - 7 707000
site 70 26 __x64_sys_pread64+0x7b none - - - 3 303000
site 70 26 shmem_get_folio_gfp+0x1c9 write - - - 6 606000 helper=1 owner=address
site 70 26 vfs_read+0x1d8 write - - - 4 404000
site 70 26 __x64_sys_pread64+0x7c none - - - 5 505000
site 70 26 filemap_get_entry+0x12f none - - - 4 404000
site 70 26 vfs_read+0x88 none - - - 3 303000
site 70 26 syscall_exit_to_user_mode_prepare+0xf none - - - 8 808000
site 70 26 __x64_sys_pread64+0x80 none - - - 8 808000
site 70 26 vfs_read+0x17b write - - - 4 404000
site 70 26 filemap_get_entry+0x3e write - - - 3 303000
site 70 26 fdget+0x13 none - - - 1 101000
site 70 26 aa_file_perm+0x148 none - - - 1 101000
site 70 26 shmem_get_folio_gfp+0x163 none - - - 4 404000
site 70 26 fdget+0x4e none - - - 5 505000
site 70 26 filemap_get_entry+0xc2 read - - - 10 1010000
site 70 26 vfs_read+0x232 write - - - 4 404000
site 70 26 vfs_read+0x20a read - - - 3 303000 helper=1 owner=caller
site 70 26 _copy_to_iter+0xb4 none - - - 6 606000
site 70 26 __x64_sys_pread64+0xd none - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x15f none - - - 4 404000
site 70 26 vfs_read+0x183 write - - - 4 404000
site 70 26 filemap_get_entry+0x12e none - - - 8 808000
site 70 26 apparmor_file_permission+0xb0 none - - - 3 303000
site 70 26 fdget+0x52 none - - - 4 404000
site 70 26 rw_verify_area+0x47 none - - - 2 202000
site 70 26 aa_file_perm+0x35 write - - - 2 202000
site 70 26 shmem_get_folio_gfp+0xd8 write - - - 9 909000
site 70 26 filemap_get_entry+0x117 read - - - 9 909000
site 70 26 aa_file_perm+0x9 none - - - 4 404000
site 70 26 aa_file_perm+0x145 none - - - 2 202000
site 70 26 shmem_file_read_iter+0x70 write - - - 2 202000
site 70 26 shmem_file_read_iter+0x75 write - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x174 write - - - 8 808000
site 70 26 xas_load+0x4 none - - - 13 1313000
site 70 26 aa_file_perm+0x14c none - - - 6 606000
site 70 26 shmem_file_read_iter+0x1ad read - - - 5 505000
site 70 26 vfs_read+0x1a2 write - - - 2 202000
site 70 26 vfs_read+0xd none - - - 1 101000
site 70 26 aa_file_perm+0x129 read - - - 6 606000
site 70 26 aa_file_perm+0x1b none - - - 9 909000
site 70 26 apparmor_file_permission+0xb6 none - - - 4 404000
site 70 26 copy_page_to_iter+0x1b none - - - 5 505000
site 70 26 apparmor_file_permission+0xb2 none - - - 6 606000
site 70 26 apparmor_file_permission+0xb1 none - - - 10 1010000
site 70 26 shmem_file_read_iter+0x31 write - - - 5 505000
site 70 26 rw_verify_area+0xd none - - - 3 303000
site 70 26 xas_load+0x21 none - - - 12 1212000
site 70 26 filemap_get_entry+0x47 write - - - 5 505000
site 70 26 fdget+0x50 none - - - 2 202000
site 70 26 apparmor_file_permission+0xb8 none - - - 2 202000
site 70 26 _copy_to_iter+0x99 read - - - 12 1212000
site 70 26 _copy_to_iter+0xbc none - - - 3 303000
site 70 26 _copy_to_iter+0xb6 none - - - 7 707000
site 70 26 shmem_get_folio_gfp+0x1c9 write - - - 2 202000 helper=1 owner=caller
site 70 26 shmem_get_folio_gfp+0x15d none - - - 49 4949000
site 70 26 shmem_get_folio_gfp+0xe2 read - - - 10 1010000
site 70 26 filemap_get_entry+0x16f read - - - 7 707000
site 70 26 shmem_file_read_iter+0x1a2 none - - - 4 404000
site 70 26 vfs_read+0x20 write - - - 1 101000
site 70 26 _copy_to_iter+0xb5 none - - - 4 404000
site 70 26 copy_page_to_iter+0xcd none - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x22 read - - - 83 8383000
site 70 26 filemap_get_entry+0x50 write - - - 6 606000
site 70 26 vfs_read+0x8d none - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x165 none - - - 3 303000
site 70 26 rw_verify_area+0x27 read - - - 1 101000 helper=1 owner=caller
site 70 26 vfs_read+0x1cf write - - - 9 909000
site 70 26 shmem_get_folio_gfp+0xc none - - - 10 1010000
site 70 26 __x64_sys_pread64+0x7e none - - - 7 707000
site 70 26 aa_file_perm+0x17 none - - - 10 1010000
site 70 26 shmem_get_folio_gfp+0x7 none - - - 2 202000
site 70 26 shmem_file_read_iter+0xe none - - - 9 909000
site 70 26 shmem_file_read_iter+0x15 none - - - 7 707000
site 70 26 shmem_file_read_iter+0xd3 read - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x1a none - - - 6 606000
site 70 26 folio_mark_accessed+0x9 none - - - 9 909000
site 70 26 shmem_file_read_iter+0x1a3 none - - - 2 202000
site 70 26 copy_page_to_iter+0xc none - - - 9 909000
site 70 26 syscall_exit_to_user_mode_prepare+0x10 none - - - 3 303000
site 70 26 vfs_read+0x20d write - - - 6 606000
site 70 26 vfs_read+0x9 none - - - 12 1212000
site 70 26 shmem_get_folio_gfp+0x16 none - - - 13 1313000
site 70 26 filemap_get_entry+0x9 none - - - 49 4949000
site 70 26 filemap_get_entry+0x23 write - - - 12 1212000
site 70 26 filemap_get_entry+0x1c write - - - 4 404000
site 70 26 shmem_file_read_iter+0x2d8 read - - - 8 808000
site 70 26 aa_file_perm+0x14a none - - - 4 404000
site 70 26 shmem_file_read_iter+0x2f3 none - - - 7 707000
site 70 26 filemap_get_entry+0x2c write - - - 5 505000
site 70 26 shmem_file_read_iter+0x2f7 none - - - 4 404000
site 70 26 folio_mark_accessed+0x62 none - - - 11 1111000
site 70 26 filemap_get_entry+0xe none - - - 6 606000
site 70 26 shmem_file_read_iter+0x11c modify - - - 9 909000
site 70 26 rw_verify_area+0x46 none - - - 6 606000
site 70 26 vfs_read+0x1f8 write - - - 5 505000
site 70 26 vfs_read+0x254 read - - - 9 909000
site 70 26 _copy_to_iter+0x4 none - - - 11 1111000
site 70 26 vfs_read+0x1f3 write - - - 6 606000
site 70 26 vfs_read+0xb none - - - 3 303000
site 70 26 __x64_sys_pread64+0x7a none - - - 8 808000
site 70 26 copy_page_to_iter+0x19 none - - - 10 1010000
site 70 26 shmem_file_read_iter+0x2f9 none - - - 11 1111000
site 70 26 copy_page_to_iter+0xcb none - - - 4 404000
site 70 26 syscall_exit_to_user_mode_prepare+0x22 none - - - 1 101000
site 70 26 shmem_file_read_iter+0x2f4 none - - - 6 606000
site 70 26 vfs_read+0x6c read - - - 6 606000
site 70 26 _copy_to_iter+0xa none - - - 6 606000
site 70 26 shmem_file_read_iter+0x101 write - - - 15 1515000
site 70 26 apparmor_file_permission+0x29 none - - - 6 606000
site 70 26 shmem_get_folio_gfp+0x52 write - - - 13 1313000
site 70 26 vfs_read+0x8b none - - - 5 505000
site 70 26 apparmor_file_permission+0x23 none - - - 3 303000
site 70 26 fdget+0x18 none - - - 45 4545000
site 70 26 syscall_exit_to_user_mode+0xa none - - - 12 1212000
site 70 26 filemap_get_entry+0x27 write - - - 4 404000
site 70 26 syscall_exit_to_user_mode+0x4 none - - - 7 707000
site 70 26 shmem_file_read_iter+0x2fb none - - - 5 505000
site 70 26 _copy_to_iter+0xd none - - - 7 707000
site 70 26 shmem_file_read_iter+0x292 read - - - 11 1111000
site 70 26 apparmor_file_permission+0x1a none - - - 5 505000
site 70 26 apparmor_file_permission+0x25 none - - - 8 808000
site 70 26 shmem_file_read_iter+0x289 write - - - 9 909000
site 70 26 fdget+0x11 none - - - 46 4646000
site 70 26 vfs_read+0x89 none - - - 4 404000
site 70 26 shmem_file_read_iter+0x2b5 read - - - 6 606000
site 70 26 __x64_sys_pread64+0x32 write - - - 2 202000
site 70 26 shmem_file_read_iter+0x2f5 none - - - 4 404000
site 70 26 __x64_sys_pread64+0xf none - - - 3 303000
site 70 26 shmem_file_read_iter+0x284 write - - - 10 1010000
site 70 26 aa_file_perm+0x10 none - - - 10 1010000
site 70 26 copy_page_to_iter+0xc9 none - - - 3 303000
site 70 26 shmem_file_read_iter+0x10 none - - - 4 404000
site 70 26 _copy_to_iter+0x8 none - - - 8 808000
site 70 26 shmem_file_read_iter+0x193 none - - - 4 404000
site 70 26 vfs_read+0x1fc write - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x31 write - - - 3 303000
site 70 26 filemap_get_entry+0x5e write - - - 8 808000
site 70 26 security_file_permission+0xc none - - - 6 606000
site 70 26 shmem_file_read_iter+0x14 none - - - 4 404000
site 70 26 vfs_read+0x22d write - - - 8 808000
site 70 26 shmem_get_folio_gfp+0xf3 read - - - 48 4848000
site 70 26 shmem_get_folio_gfp+0x15e none - - - 7 707000
site 70 26 aa_file_perm+0x27 write - - - 5 505000
site 70 26 filemap_get_entry+0x35 write - - - 4 404000
site 70 26 _copy_to_iter+0xc none - - - 8 808000
site 70 26 __x64_sys_pread64+0x9 none - - - 2 202000
site 70 26 vfs_read+0x18f write - - - 29 2929000
site 70 26 security_file_permission+0x34 none - - - 6 606000
site 70 26 copy_page_to_iter+0x7 none - - - 10 1010000
site 70 26 shmem_get_folio_gfp+0x145 read - - - 5 505000
site 70 26 copy_page_to_iter+0xc8 none - - - 11 1111000
site 70 26 shmem_file_read_iter+0xe4 read - - - 41 4141000
site 70 26 syscall_exit_to_user_mode_prepare+0x5 none - - - 21 2121000
site 70 26 security_file_permission+0x9 none - - - 13 1313000
site 70 26 aa_file_perm+0x144 none - - - 7 707000
site 70 26 shmem_file_read_iter+0x191 none - - - 3 303000
site 70 26 __x64_sys_pread64+0x63 read - - - 9 909000
site 70 26 __x86_indirect_thunk_rax+0x6 write - - - 12 1212000
site 70 26 vfs_read+0x8f none - - - 4 404000
site 70 26 vfs_read+0x87 none - - - 11 1111000
site 70 26 shmem_get_folio_gfp+0x11 none - - - 7 707000
site 70 26 shmem_file_read_iter+0x2b0 read - - - 10 1010000
site 70 26 _copy_to_iter+0xba none - - - 9 909000
site 70 26 shmem_file_read_iter+0x297 read - - - 7 707000
site 70 26 syscall_exit_to_user_mode+0x6 none - - - 6 606000
site 70 26 copy_page_to_iter+0x1f none - - - 13 1313000
site 70 26 shmem_file_read_iter+0x6b write - - - 6 606000
site 70 26 shmem_file_read_iter+0x10a read - - - 10 1010000
site 70 26 shmem_file_read_iter+0x9 none - - - 8 808000
site 70 26 shmem_file_read_iter+0x26 write - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x27 read - - - 5 505000
site 70 26 vfs_read+0xf none - - - 6 606000
site 70 26 shmem_file_read_iter+0x7a write - - - 6 606000
site 70 26 vfs_read+0x11 none - - - 5 505000
site 70 26 shmem_get_folio_gfp+0x5 none - - - 8 808000
site 70 26 vfs_read+0x12 none - - - 3 303000
site 70 26 apparmor_file_permission+0x21 none - - - 6 606000
site 70 26 shmem_get_folio_gfp+0x35 write - - - 7 707000
site 70 26 security_file_permission+0x35 none - - - 3 303000
site 70 26 aa_file_perm+0x23 write - - - 5 505000
site 70 26 syscall_exit_to_user_mode_prepare+0x21 none - - - 6 606000
site 70 26 copy_page_to_iter+0xc4 none - - - 5 505000
site 70 26 vfs_read+0x1e1 write - - - 3 303000
site 70 26 _copy_to_iter+0x1b write - - - 10 1010000
site 70 26 _copy_to_iter+0xb8 none - - - 5 505000
site 70 26 _copy_to_iter+0x6 none - - - 6 606000
site 70 26 vfs_read+0x221 write - - - 7 707000
site 70 26 aa_file_perm+0xb none - - - 4 404000
site 70 26 khugepaged_enter_vma+0x31 none - - - 1 101000
site 218 26 apparmor_file_permission+0x10 read prototype proven file->f_path.dentry 6 606000
site 218 26 vfs_read+0x10c read prototype proven file->f_path.dentry 4 404000
site 369 26 _copy_to_iter+0xd4 read prototype proven i->iov_offset 9 909000
site 369 26 _copy_to_iter+0x8c write prototype proven i->iov_offset 9 909000
site 369 26 _copy_to_iter+0x55 read prototype proven i->iov_offset 14 1414000
site 352 26 copy_page_to_iter+0x31 read prototype proven i->data_source 11 1111000
site 352 26 _copy_to_iter+0x22 read prototype proven i->data_source 19 1919000
site 232 26 vfs_read+0x15d modify percpu proven current->ioac.rchar 8 808000
member 1111 302 48 8 fdtab.fd
site 289 26 fdget+0x7a read percpu proven current->files->fdt->fd 7 707000 within=1111
site 289 26 fdget+0x7a read percpu proven current->files->fdt->fd 3 303000
site 356 26 _copy_to_iter+0x32 read prototype proven i->iter_type 16 1616000
site 401 26 copy_page_to_iter+0x6c read symbol proven vmemmap_base 9 909000 variable=vmemmap_base
site 222 26 vfs_read+0x114 read prototype proven file->f_path.dentry->d_inode->i_sb 5 505000
member 1108 302 40 4 fdtab.max_fds
site 285 26 fdget+0x74 read percpu proven current->files->fdt->max_fds 3 303000 within=1108
site 285 26 fdget+0x74 read percpu proven current->files->fdt->max_fds 1 101000
site 275 26 fput+0x9 atomic prototype proven file->f_count.counter 13 1313000
site 360 26 shmem_file_read_iter+0x131 read prototype proven to->__ubuf_iovec.iov_len 10 1010000
site 360 26 _copy_to_iter+0xdc read prototype proven i->__ubuf_iovec.iov_len 8 808000
site 360 26 _copy_to_iter+0x94 write prototype proven i->__ubuf_iovec.iov_len 7 707000
site 360 26 _copy_to_iter+0x35 read prototype proven i->__ubuf_iovec.iov_len 7 707000
site 295 26 fdget+0x9f atomic learned inferred ?->file.f_count.counter 6 606000
site 295 26 fdget+0x93 read learned inferred ?->file.f_count.counter 9 909000
site 407 26 copy_page_to_iter+0x7b read symbol proven page_offset_base 20 2020000 variable=page_offset_base
site 131 26 shmem_get_folio_gfp+0xf8 read prototype proven inode->i_mapping 2 202000
site 131 26 shmem_file_read_iter+0x17d read prototype proven iocb->ki_filp->f_inode->i_mapping 6 606000
site 131 26 shmem_get_folio_gfp+0x93 read prototype proven inode->i_mapping 34 3434000
site 131 26 shmem_file_read_iter+0x44 read prototype proven iocb->ki_filp->f_inode->i_mapping 8 808000
site 46 26 vfs_read+0xc1 read percpu proven pcpu_hot.current_task 3 303000 variable=pcpu_hot
site 46 26 apparmor_file_permission+0x2e read percpu proven pcpu_hot.current_task 9 909000 variable=pcpu_hot
site 46 26 syscall_exit_to_user_mode_prepare+0x7 read percpu proven pcpu_hot.current_task 7 707000 variable=pcpu_hot
site 46 26 __rcu_read_lock+0x9 read percpu proven pcpu_hot.current_task 33 3333000 variable=pcpu_hot
site 46 26 fdget+0x9 read percpu proven pcpu_hot.current_task 9 909000 variable=pcpu_hot
site 46 26 __rcu_read_unlock+0x9 read percpu proven pcpu_hot.current_task 24 2424000 variable=pcpu_hot
site 53 26 __rcu_read_lock+0x11 read percpu proven current->rcu_read_lock_nesting 20 2020000
site 53 26 __rcu_read_unlock+0x11 modify percpu proven current->rcu_read_lock_nesting 11 1111000
site 53 26 __rcu_read_lock+0x1a write percpu proven current->rcu_read_lock_nesting 29 2929000
site 127 26 shmem_file_read_iter+0x49 read prototype proven iocb->ki_filp->f_inode->i_size 4 404000
site 127 26 shmem_file_read_iter+0xb8 read prototype proven iocb->ki_filp->f_inode->i_size 11 1111000
site 127 26 shmem_get_folio_gfp+0x7f read prototype proven inode->i_size 11 1111000
site 304 26 fdget+0x70 read percpu proven current->files->fdt 5 505000
site 304 26 fdget+0xae read percpu proven current->files->fdt 5 505000
site 103 26 shmem_get_folio_gfp+0x10f read merge inferred local->flags 2 202000
site 103 26 shmem_get_folio_gfp+0xe7 atomic learned inferred filemap_get_entry()->flags 2 202000
site 103 26 folio_mark_accessed+0x1d read prototype proven folio->flags 9 909000
site 103 26 shmem_file_read_iter+0x8c read use inferred local->flags 42 4242000
site 103 26 folio_mark_accessed+0x29 read prototype proven folio->flags 12 1212000
site 103 26 folio_unlock+0x9 atomic prototype proven folio->flags 7 707000
site 103 26 folio_mark_accessed+0xf read prototype proven folio->flags 6 606000
site 103 26 folio_mark_accessed+0x12 read prototype proven folio->flags 3 303000
site 89 26 aa_file_perm+0x12e read - - - 2 202000
site 89 26 shmem_get_folio_gfp+0x3a read - - - 3 303000
site 89 26 shmem_file_read_iter+0x2dd read - - - 3 303000
site 89 26 shmem_get_folio_gfp+0x14a read - - - 4 404000
site 89 26 filemap_get_entry+0x11c read - - - 43 4343000
site 89 26 __x64_sys_pread64+0x68 read - - - 4 404000
site 89 26 aa_file_perm+0x2c read - - - 2 202000
site 89 26 shmem_file_read_iter+0x1d read - - - 7 707000
site 89 26 _copy_to_iter+0x12 read - - - 11 1111000
site 89 26 __x64_sys_pread64+0x1d read - - - 2 202000
site 89 26 vfs_read+0x71 read - - - 6 606000
site 89 26 _copy_to_iter+0x9e read - - - 7 707000
site 89 26 vfs_read+0x17 read - - - 5 505000
site 89 26 filemap_get_entry+0x13 read - - - 13 1313000
site 74 26 do_syscall_64+0x56 read percpu proven current->thread_info.syscall_work 1 101000
site 74 26 syscall_exit_to_user_mode_prepare+0x14 read percpu proven current->thread_info.syscall_work 9 909000
site 299 26 fdget+0x88 read - - - 2 202000
site 299 26 fdget+0xa6 read - - - 4 404000
site 331 26 apparmor_file_permission+0x3d read percpu proven current->cred 5 505000
site 331 26 apparmor_file_permission+0x75 read percpu proven current->cred 12 1212000
site 214 26 vfs_read+0xef modify percpu proven current->ioac.syscr 13 1313000
site 264 26 __x64_sys_pread64+0x57 read learned inferred fdget()->file.f_mode 9 909000
site 264 26 fdget+0xb7 read learned inferred ?->file.f_mode 6 606000
site 201 26 rw_verify_area+0x52 read prototype proven file->f_mode 11 1111000
site 201 26 vfs_read+0xfc read prototype proven file->f_mode 6 606000
site 201 26 vfs_read+0x25 read prototype proven file->f_mode 6 606000
site 148 26 shmem_file_read_iter+0x1a read prototype proven iocb->ki_filp 4 404000
site 326 26 apparmor_file_permission+0x84 read percpu proven current->cred->security 5 505000
site 326 26 apparmor_file_permission+0x45 read percpu proven current->cred->security 5 505000
site 254 26 __x64_sys_pread64+0x15 read prototype proven regs->dx 7 707000
site 62 26 __rcu_read_unlock+0x1a read percpu proven current->rcu_read_unlock_special.s 27 2727000
member 1117 125 472 8 i_data.a_ops
site 121 26 shmem_get_folio_gfp+0x5f read prototype proven inode->i_mapping->a_ops 8 808000 within=1117
site 121 26 shmem_get_folio_gfp+0x5f read prototype proven inode->i_mapping->a_ops 3 303000
site 228 26 vfs_read+0x118 read prototype proven file->f_path.dentry->d_inode->i_sb->s_fsnotify_info 2 202000
site 427 26 rep_movs_alternative+0x15 write - - - 3 303000 helper=1
site 427 26 rep_movs_alternative+0x13 read - - - 21 2121000 helper=1
site 586 26 vfs_read+0xb6 read prototype proven file->f_op 7 707000
site 574 26 fdget+0x23 read percpu proven current->files->count.counter 7 707000
site 592 26 vfs_read+0x192 read percpu proven current->io_context 2 202000
site 643 26 apparmor_file_permission+0x9 read global inferred aa_null.dentry 12 1212000 variable=aa_null
site 690 26 xas_start+0x3f write prototype proven xas->xa_node 1 101000
site 690 26 xas_start+0x0 read prototype proven xas->xa_node 13 1313000
site 665 26 aa_file_perm+0x53 read learned inferred file->f_security->allow 6 606000
site 670 26 aa_file_perm+0x4f read learned inferred file->f_security->label 7 707000
site 613 26 vfs_read+0x166 read prototype proven file->f_op->read_iter 9 909000
site 613 26 vfs_read+0x226 read prototype proven file->f_op->read_iter 5 505000
site 547 26 shmem_file_read_iter+0xa9 read - - - 7 707000
member 1128 125 436 4 i_data.i_mmap_writable.counter
site 551 26 shmem_file_read_iter+0xe9 read prototype proven iocb->ki_filp->f_inode->i_mapping->i_mmap_writable.counter 4 404000 within=1128
site 551 26 shmem_file_read_iter+0xe9 read prototype proven iocb->ki_filp->f_inode->i_mapping->i_mmap_writable.counter 1 101000
site 653 26 aa_file_perm+0x57 read prototype proven label->flags 6 606000
site 653 26 apparmor_file_permission+0x50 read learned inferred current->cred->security[]->flags 7 707000
site 657 26 apparmor_file_permission+0x4c read - - - 42 4242000
site 657 26 apparmor_file_permission+0x8b read - - - 4 404000
site 621 26 vfs_read+0x110 read prototype proven file->f_path.dentry->d_inode 4 404000
site 555 26 shmem_file_read_iter+0x2d read prototype proven iocb->ki_pos 6 606000
site 555 26 shmem_file_read_iter+0x2c6 write prototype proven iocb->ki_pos 12 1212000
site 721 26 do_syscall_64+0x87 write prototype proven regs->ax 4 404000
site 469 26 shmem_file_read_iter+0x10e atomic use inferred local->_refcount.counter 4 404000
site 469 26 filemap_get_entry+0xa8 read use inferred xas_load()->_refcount.counter 3 303000
site 469 26 filemap_get_entry+0x9d read use inferred xas_load()->_refcount.counter 6 606000
site 469 26 filemap_get_entry+0xb6 atomic use inferred xas_load()->_refcount.counter 4 404000
site 696 26 xas_start+0x1b read prototype proven xas->xa 11 1111000
site 884 26 aa_file_perm+0x3c read nearby inferred apparmor_blob_sizes.deny 14 1414000 variable=apparmor_blob_sizes
site 837 26 vfs_read+0x27a read percpu proven current->policy 9 909000
site 771 26 shmem_file_read_iter+0x3a read prototype proven iocb->ki_filp->f_inode 1 101000
site 823 26 vfs_read+0x1ab read prototype proven file->f_iocb_flags 4 404000
site 948 26 __cond_resched+0x9 read percpu proven pcpu_hot.preempt_count 9 909000 variable=pcpu_hot
site 756 26 shmem_get_folio_gfp+0xfc read merge inferred local->mapping 4 404000
site 866 26 apparmor_file_permission+0x7d read symbol proven apparmor_blob_sizes 4 404000 variable=apparmor_blob_sizes
site 866 26 apparmor_file_permission+0x36 read symbol proven apparmor_blob_sizes 4 404000 variable=apparmor_blob_sizes
site 914 26 xas_start+0x1e read prototype proven xas->xa_index 2 202000
site 1114 26 fdget+0x88 read slab inferred - 2 202000 owner=slab
site 1114 26 fdget+0xa6 read slab inferred - 6 606000 owner=slab
site 888 26 aa_file_perm+0x43 read prototype proven file->f_security 7 707000
site 790 26 shmem_file_read_iter+0x2ca read prototype proven iocb->ki_filp->f_flags 6 606000
site 920 26 xas_start+0x22 read prototype proven xas->xa->xa_head 4 404000
site 832 26 vfs_read+0x261 read percpu proven current->static_prio 3 303000
site 969 26 vfs_read+0xcc read prototype proven file->f_op->read 6 606000
member 1131 125 432 4 i_data.gfp_mask
site 961 26 shmem_file_read_iter+0x18d read prototype proven iocb->ki_filp->f_inode->i_mapping->gfp_mask 2 202000 within=1131
site 961 26 shmem_file_read_iter+0x18d read prototype proven iocb->ki_filp->f_inode->i_mapping->gfp_mask 3 303000
site 1016 26 __x64_sys_pread64+0x2b read prototype proven regs->r10 4 404000
site 1125 26 rep_movs_alternative+0x15 write - - - 2 202000 helper=1
site 1023 26 fdget+0x19 read percpu proven current->files 3 303000
site 1068 26 _copy_to_iter+0x5a read prototype proven i->__ubuf_iovec.iov_base 2 202000
site 1088 26 __x64_sys_pread64+0x19 read prototype proven regs->si 1 101000
site 1101 26 devkmsg_open+0x68 write shape inferred __kvmalloc_node_noprof()->rs.lock.raw_lock.val.counter 1 101000
line 9972025148290612678 12 4 0 0 378954085 411742 4205 101000 201 read rw_verify_area+0x52
line 4009804312102546218 0 8 0 0 378954085 411136 4199 101000 103 read shmem_file_read_iter+0x8c
line 13521685748483762261 64 1 0 0 378954085 408813 4176 101000 653 read aa_file_perm+0x57
line 4009804312102546218 0 8 0 0 378954085 399218 4081 101000 103 read folio_mark_accessed+0x1d
line 4009804312102546218 0 8 0 0 378954085 397804 4067 101000 103 read folio_mark_accessed+0x1d
line 4009804312102546218 0 8 0 0 378954085 396390 4053 101000 103 read folio_mark_accessed+0x29
line 13521685748483762261 64 1 0 0 378954085 394168 4031 101000 653 read aa_file_perm+0x57
line 4009804312102546218 0 8 0 0 378954085 392754 4017 101000 103 read folio_mark_accessed+0x29
line 9972025148290612678 12 1 0 0 378954085 392653 4016 101000 264 read __x64_sys_pread64+0x57
line 17409038062221596571 36 4 0 0 378954085 392552 4015 101000 551 read shmem_file_read_iter+0xe9
line 9972025148290612678 12 4 0 0 378954085 387098 3961 101000 201 read rw_verify_area+0x52
line 17743454586319304344 120 4 0 0 378954085 386593 3956 101000 665 read aa_file_perm+0x53
line 12340399746144557948 32 8 0 0 378954085 386290 3953 101000 131 read shmem_get_folio_gfp+0x93
line 14460509008769543682 40 8 0 0 378954085 385280 3943 101000 657 read apparmor_file_permission+0x4c
line 4009804312102546218 0 1 0 0 378954085 384068 3931 101000 103 atomic folio_unlock+0x9
line 14460509008769543682 40 8 0 0 378954085 383765 3928 101000 657 read apparmor_file_permission+0x8b
line 4009804312102546218 0 8 0 0 378954085 383260 3923 101000 547 read shmem_file_read_iter+0xa9
line 12340399746144557948 32 8 0 0 378954085 379220 3883 101000 131 read shmem_get_folio_gfp+0x93
line 12034282901049983761 68 4 0 0 378954085 379018 3881 101000 884 read aa_file_perm+0x3c
line 7272663054144603032 40 8 0 0 378954085 378614 3877 101000 407 read copy_page_to_iter+0x7b
line 17409038062221596571 32 4 0 0 378954085 377301 3864 101000 961 read shmem_file_read_iter+0x18d
line 17409038062221596571 72 8 0 0 378954085 376493 3856 101000 121 read shmem_get_folio_gfp+0x5f
line 12340399746144557948 24 8 0 0 378954085 375786 3849 101000 222 read vfs_read+0x114
line 12340399746144557948 32 8 0 0 378954085 375281 3844 101000 131 read shmem_get_folio_gfp+0x93
line 12034282901049983761 68 4 0 0 378954085 375079 3842 101000 884 read aa_file_perm+0x3c
line 7272663054144603032 40 8 0 0 378954085 374675 3838 101000 407 read copy_page_to_iter+0x7b
line 9972025148290612678 50 1 0 0 378954085 373564 3827 101000 790 read shmem_file_read_iter+0x2ca
line 12034282901049983761 68 4 0 0 378954085 372756 3819 101000 884 read aa_file_perm+0x3c
line 7749523076608381222 104 8 0 0 378954085 372049 3812 101000 613 read vfs_read+0x166
line 9972025148290612678 50 1 0 0 378954085 369322 3785 101000 790 read shmem_file_read_iter+0x2ca
line 9972025148290612678 12 4 0 0 378954085 367706 3769 101000 201 read rw_verify_area+0x52
line 12340399746144557948 32 8 0 0 378954085 364272 3735 101000 131 read shmem_get_folio_gfp+0x93
line 8315645803130043573 56 8 0 0 378954085 363969 3732 101000 1114 read fdget+0x88
line 4009804312102546218 52 4 0 0 378954085 363868 3731 101000 469 read filemap_get_entry+0x9d
line 17409038062221596571 72 8 0 0 378954085 363666 3729 101000 121 read shmem_get_folio_gfp+0x5f
line 4009804312102546218 52 4 0 0 378954085 362757 3720 101000 469 atomic filemap_get_entry+0xb6
line 7183952671584044837 40 4 0 0 378954085 361545 3708 101000 285 read fdget+0x74
line 4009804312102546218 0 1 0 0 378954085 360333 3696 101000 103 atomic folio_unlock+0x9
line 17409038062221596571 72 8 0 0 378954085 357808 3671 101000 121 read shmem_get_folio_gfp+0x5f
line 9972025148290612678 0 8 0 0 378954085 357707 3670 101000 295 atomic fdget+0x9f
line 4009804312102546218 0 1 0 0 378954085 356596 3659 101000 103 atomic folio_unlock+0x9
line 16149688617590135427 0 8 0 0 378954085 356495 3658 101000 326 read apparmor_file_permission+0x45
line 7272663054144603032 24 8 0 0 378954085 355384 3647 101000 401 read copy_page_to_iter+0x6c
line 14460509008769543682 40 8 0 0 378954085 355081 3644 101000 657 read apparmor_file_permission+0x8b
line 5161826163507310422 0 1 0 0 378954085 354678 3640 101000 427 read rep_movs_alternative+0x13
line 7183952671584044837 0 4 0 0 378954085 352253 3616 101000 574 read fdget+0x23
line 7749523076608381222 104 8 0 0 378954085 350940 3603 101000 613 read vfs_read+0x226
line 12340399746144557948 64 8 0 0 378954085 349324 3587 101000 127 read shmem_get_folio_gfp+0x7f
line 12340399746144557948 32 8 0 0 378954085 348617 3580 101000 131 read shmem_get_folio_gfp+0x93
line 5161826163507310422 0 1 0 0 378954085 347406 3568 101000 427 read rep_movs_alternative+0x13
line 12034282901049983761 64 4 0 0 378954085 346900 3563 101000 866 read apparmor_file_permission+0x7d
line 4009804312102546218 0 8 0 0 378954085 346799 3562 101000 103 read folio_mark_accessed+0x29
line 12340399746144557948 64 8 0 0 378954085 346294 3557 101000 127 read shmem_get_folio_gfp+0x7f
line 12034282901049983761 68 4 0 0 378954085 345688 3551 101000 884 read aa_file_perm+0x3c
line 12340399746144557948 32 8 0 0 378954085 344274 3537 101000 131 read shmem_get_folio_gfp+0x93
line 7749523076608381222 88 8 0 0 378954085 343668 3531 101000 969 read vfs_read+0xcc
line 8315645803130043573 56 8 0 0 378954085 331750 3413 101000 1114 read fdget+0x88
line 12034282901049983761 64 4 0 0 378954085 318115 3278 101000 866 read apparmor_file_permission+0x7d
line 4009804312102546218 0 8 0 0 378954085 317004 3267 101000 103 read folio_mark_accessed+0x29
line 7749523076608381222 104 8 0 0 378954085 307207 3170 101000 613 read vfs_read+0x166
line 7183952671584044837 32 8 0 0 378954085 304076 3139 101000 304 read fdget+0x70
line 17409038062221596571 72 8 0 0 378954085 301854 3117 101000 121 read shmem_get_folio_gfp+0x5f
line 9972025148290612678 0 8 0 0 378954085 300945 3108 101000 275 atomic fput+0x9
line 12340399746144557948 64 8 0 0 378954085 284280 2943 101000 127 read shmem_get_folio_gfp+0x7f
line 13521685748483762261 65 1 0 0 378954085 282765 2928 101000 653 read apparmor_file_permission+0x50
line 9972025148290612678 0 8 0 0 378954085 282361 2924 101000 275 atomic fput+0x9
line 4009804312102546218 52 4 0 0 378954085 282058 2921 101000 469 read filemap_get_entry+0xa8
line 16149688617590135427 0 8 0 0 378954085 280139 2902 101000 326 read apparmor_file_permission+0x45
line 17409038062221596571 72 8 0 0 378954085 278422 2885 101000 121 read shmem_get_folio_gfp+0x5f
line 8315645803130043573 56 8 0 0 378954085 278321 2884 101000 1114 read fdget+0xa6
line 9972025148290612678 120 8 0 0 378954085 277715 2878 101000 888 read aa_file_perm+0x43
line 12034282901049983761 68 4 0 0 378954085 277412 2875 101000 884 read aa_file_perm+0x3c
line 4009804312102546218 52 4 0 0 378954085 276099 2862 101000 469 read filemap_get_entry+0x9d
line 9972025148290612678 72 8 0 0 378954085 274079 2842 101000 218 read apparmor_file_permission+0x10
line 17743454586319304344 112 8 0 0 378954085 273675 2838 101000 670 read aa_file_perm+0x4f
line 9972025148290612678 72 8 0 0 378954085 272968 2831 101000 218 read vfs_read+0x10c
line 12034282901049983761 68 4 0 0 378954085 272564 2827 101000 884 read aa_file_perm+0x3c
line 9972025148290612678 120 8 0 0 378954085 271554 2817 101000 888 read aa_file_perm+0x43
line 4009804312102546218 0 8 0 0 378954085 271453 2816 101000 103 read shmem_file_read_iter+0x8c
line 12340399746144557948 32 8 0 0 378954085 267413 2776 101000 131 read shmem_file_read_iter+0x17d
line 9972025148290612678 0 8 0 0 378954085 267312 2775 101000 295 read fdget+0x93
line 5161826163507310422 0 1 0 0 378954085 264990 2752 101000 427 read rep_movs_alternative+0x13
line 7749523076608381222 104 8 0 0 378954085 264888 2751 101000 613 read vfs_read+0x166
line 12340399746144557948 32 8 0 0 378954085 264383 2746 101000 131 read shmem_file_read_iter+0x44
line 12340399746144557948 32 8 0 0 378954085 262363 2726 101000 131 read shmem_file_read_iter+0x17d
line 7749523076608381222 104 8 0 0 378954085 261858 2721 101000 613 read vfs_read+0x166
line 7749523076608381222 88 8 0 0 378954085 259939 2702 101000 969 read vfs_read+0xcc
line 12340399746144557948 32 8 0 0 378954085 258121 2684 101000 131 read shmem_get_folio_gfp+0x93
line 9972025148290612678 0 8 0 0 378954085 258020 2683 101000 295 read fdget+0x93
line 9972025148290612678 12 4 0 0 378954085 257919 2682 101000 201 read vfs_read+0xfc
line 4009804312102546218 24 8 0 0 378954085 256808 2671 101000 756 read shmem_get_folio_gfp+0xfc
line 11983476303789367622 56 8 0 0 378954085 254485 2648 101000 643 read apparmor_file_permission+0x9
line 12340399746144557948 64 8 0 0 378954085 252061 2624 101000 127 read shmem_get_folio_gfp+0x7f
line 7749523076608381222 104 8 0 0 378954085 250243 2606 101000 613 read vfs_read+0x166
line 9972025148290612678 50 1 0 0 378954085 247516 2579 101000 790 read shmem_file_read_iter+0x2ca
line 5161826163507310422 0 1 0 0 378954085 247315 2577 101000 427 read rep_movs_alternative+0x13
line 9972025148290612678 16 8 0 0 378954085 247112 2575 101000 586 read vfs_read+0xb6
line 17409038062221596571 36 4 0 0 378954085 246304 2567 101000 551 read shmem_file_read_iter+0xe9
line 17409038062221596571 32 4 0 0 378954085 246001 2564 101000 961 read shmem_file_read_iter+0x18d
line 4009804312102546218 0 8 0 0 378954085 245092 2555 101000 103 read shmem_file_read_iter+0x8c
line 12034282901049983761 64 4 0 0 378954085 244183 2546 101000 866 read apparmor_file_permission+0x36
line 9972025148290612678 0 8 0 0 378954085 243981 2544 101000 275 atomic fput+0x9
line 5161826163507310422 0 1 0 0 378954085 242568 2530 101000 427 read rep_movs_alternative+0x13
line 4009804312102546218 0 8 0 0 378954085 241557 2520 101000 547 read shmem_file_read_iter+0xa9
line 7183952671584044837 48 8 0 0 378954085 241052 2515 101000 289 read fdget+0x7a
line 17409038062221596571 36 4 0 0 378954085 240951 2514 101000 551 read shmem_file_read_iter+0xe9
line 12034282901049983761 68 4 0 0 378954085 240345 2508 101000 884 read aa_file_perm+0x3c
line 8315645803130043573 56 8 0 0 378954085 239638 2501 101000 1114 read fdget+0xa6
line 11983476303789367622 56 8 0 0 378954085 237719 2482 101000 643 read apparmor_file_permission+0x9
line 9972025148290612678 72 8 0 0 378954085 237517 2480 101000 218 read apparmor_file_permission+0x10
line 17743454586319304344 112 8 0 0 378954085 236810 2473 101000 670 read aa_file_perm+0x4f
line 12340399746144557948 32 8 0 0 378954085 236103 2466 101000 131 read shmem_file_read_iter+0x17d
line 9972025148290612678 12 4 0 0 378954085 235093 2456 101000 201 read rw_verify_area+0x52
line 12340399746144557948 64 8 0 0 378954085 232871 2434 101000 127 read shmem_file_read_iter+0xb8
line 7749523076608381222 104 8 0 0 378954085 231659 2422 101000 613 read vfs_read+0x166
line 7749523076608381222 104 8 0 0 378954085 230851 2414 101000 613 read vfs_read+0x226
line 9972025148290612678 12 4 0 0 378954085 225902 2365 101000 201 read vfs_read+0x25
line 17743454586319304344 112 8 0 0 378954085 224791 2354 101000 670 read aa_file_perm+0x4f
line 9972025148290612678 50 1 0 0 378954085 223175 2338 101000 790 read shmem_file_read_iter+0x2ca
line 8315645803130043573 56 8 0 0 378954085 221660 2323 101000 1114 read fdget+0xa6
line 12340399746144557948 64 8 0 0 378954085 220044 2307 101000 127 read shmem_file_read_iter+0xb8
line 7272663054144603032 24 8 0 0 378954085 219438 2301 101000 401 read copy_page_to_iter+0x6c
line 4009804312102546218 0 1 0 0 378954085 216812 2275 101000 103 atomic folio_unlock+0x9
line 5161826163507310422 0 1 0 0 378954085 213177 2239 101000 427 read rep_movs_alternative+0x13
line 9972025148290612678 52 4 0 0 378954085 211762 2225 101000 823 read vfs_read+0x1ab
line 11983476303789367622 56 8 0 0 378954085 211156 2219 101000 643 read apparmor_file_permission+0x9
line 12340399746144557948 32 8 0 0 378954085 205096 2159 101000 131 read shmem_get_folio_gfp+0x93
line 4009804312102546218 0 8 0 0 378954085 202470 2133 101000 547 read shmem_file_read_iter+0xa9
line 7183952671584044837 48 8 0 0 378954085 202369 2132 101000 289 read fdget+0x7a
line 5161826163507310422 0 1 0 0 378954085 201764 2126 101000 427 read rep_movs_alternative+0x13
line 9972025148290612678 72 8 0 0 378954085 200450 2113 101000 218 read vfs_read+0x10c
line 5161826163507310422 0 1 0 0 378954085 197825 2087 101000 427 read rep_movs_alternative+0x13
line 12340399746144557948 64 8 0 0 378954085 197319 2082 101000 127 read shmem_file_read_iter+0xb8
line 4009804312102546218 0 8 0 0 378954085 196309 2072 101000 103 read folio_mark_accessed+0x29
line 7272663054144603032 24 8 0 0 378954085 195501 2064 101000 401 read copy_page_to_iter+0x6c
line 12340399746144557948 64 8 0 0 378954085 194390 2053 101000 127 read shmem_get_folio_gfp+0x7f
line 11983476303789367622 56 8 0 0 378954085 189845 2008 101000 643 read apparmor_file_permission+0x9
line 4009804312102546218 0 8 0 0 378954085 189340 2003 101000 547 read shmem_file_read_iter+0xa9
line 12340399746144557948 64 8 0 0 378954085 187724 1987 101000 127 read shmem_file_read_iter+0xb8
line 7272663054144603032 40 8 0 0 378954085 186714 1977 101000 407 read copy_page_to_iter+0x7b
line 4009804312102546218 0 8 0 0 378954085 173382 1845 101000 103 read folio_mark_accessed+0x29
line 12340399746144557948 64 8 0 0 378954085 172978 1841 101000 127 read shmem_file_read_iter+0xb8
line 9972025148290612678 0 8 0 0 378954085 172473 1836 101000 275 atomic fput+0x9
line 7272663054144603032 24 8 0 0 378954085 170352 1815 101000 401 read copy_page_to_iter+0x6c
line 5161826163507310422 0 1 0 0 378954085 167222 1784 101000 427 read rep_movs_alternative+0x13
line 5161826163507310422 0 1 0 0 378954085 166515 1777 101000 427 read rep_movs_alternative+0x13
line 5161826163507310422 0 1 0 0 378954085 165101 1763 101000 427 read rep_movs_alternative+0x13
line 5161826163507310422 0 1 0 0 378954085 162677 1739 101000 427 read rep_movs_alternative+0x13
line 5161826163507310422 0 1 0 0 378954085 161970 1732 101000 427 read rep_movs_alternative+0x13
line 4009804312102546218 0 8 0 0 378954085 158636 1699 101000 103 read shmem_file_read_iter+0x8c
line 14460509008769543682 40 8 0 0 378954085 155202 1665 101000 657 read apparmor_file_permission+0x8b
line 7272663054144603032 40 8 0 0 378954085 153788 1651 101000 407 read copy_page_to_iter+0x7b
line 12340399746144557948 32 8 0 0 378954085 151667 1630 101000 131 read shmem_get_folio_gfp+0x93
line 7749523076608381222 104 8 0 0 378954085 150556 1619 101000 613 read vfs_read+0x226
line 12340399746144557948 64 8 0 0 378954085 148536 1599 101000 127 read shmem_get_folio_gfp+0x7f
line 11983476303789367622 56 8 0 0 378954085 141870 1533 101000 643 read apparmor_file_permission+0x9
line 4009804312102546218 0 8 0 0 378954085 141567 1530 101000 103 read folio_mark_accessed+0xf
line 12340399746144557948 32 8 0 0 378954085 139244 1507 101000 131 read shmem_get_folio_gfp+0x93
line 4009804312102546218 0 8 0 0 378954085 138436 1499 101000 103 read folio_mark_accessed+0x1d
line 9972025148290612678 0 8 0 0 378954085 137022 1485 101000 295 atomic fdget+0x9f
line 7183952671584044837 32 8 0 0 378954085 136618 1481 101000 304 read fdget+0x70
line 9972025148290612678 0 8 0 0 378954085 134800 1463 101000 295 atomic fdget+0x9f
line 9972025148290612678 13 1 0 0 378954085 131669 1432 101000 264 read fdget+0xb7
line 7749523076608381222 104 8 0 0 378954085 131265 1428 101000 613 read vfs_read+0x226
line 4009804312102546218 0 8 0 0 378954085 131063 1426 101000 103 read folio_mark_accessed+0x1d
line 9972025148290612678 13 1 0 0 378954085 130255 1418 101000 264 read fdget+0xb7
line 12340399746144557948 24 8 0 0 378954085 128942 1405 101000 222 read vfs_read+0x114
line 9972025148290612678 12 4 0 0 378954085 128437 1400 101000 201 read vfs_read+0x25
line 12340399746144557948 64 8 0 0 378954085 128033 1396 101000 127 read shmem_file_read_iter+0xb8
line 9972025148290612678 12 4 0 0 378954085 126922 1385 101000 201 read vfs_read+0xfc
line 4009804312102546218 0 8 0 0 378954085 125508 1371 101000 103 read folio_mark_accessed+0x1d
line 9972025148290612678 0 8 0 0 378954085 110863 1226 101000 295 atomic fdget+0x9f
line 17409038062221596571 72 8 0 0 378954085 109247 1210 101000 121 read shmem_get_folio_gfp+0x5f
line 8315645803130043573 56 8 0 0 378954085 108742 1205 101000 1114 read fdget+0xa6
line 4009804312102546218 52 4 0 0 378954085 108641 1204 101000 469 atomic filemap_get_entry+0xb6
line 9972025148290612678 12 4 0 0 378954085 108237 1200 101000 201 read vfs_read+0xfc
line 7183952671584044837 48 8 0 0 378954085 103591 1154 101000 289 read fdget+0x7a
line 5161826163507310422 0 1 0 0 378954085 82282 943 101000 427 read rep_movs_alternative+0x13
line 12340399746144557948 32 8 0 0 378954085 69049 812 101000 131 read shmem_file_read_iter+0x44
line 7183952671584044837 40 4 0 0 378954085 68847 810 101000 285 read fdget+0x74
line 9972025148290612678 0 8 0 0 378954085 61676 739 101000 295 read fdget+0x93
line 12340399746144557948 64 8 0 0 378954085 58444 707 101000 127 read shmem_get_folio_gfp+0x7f
line 12340399746144557948 32 8 0 0 378954085 45011 574 101000 131 read shmem_file_read_iter+0x44
line 12340399746144557948 32 8 0 0 378954085 43597 560 101000 131 read shmem_file_read_iter+0x44
line 12340399746144557948 32 8 1 0 3966250185 411154 4259 101000 131 read shmem_get_folio_gfp+0x93
line 13521685748483762261 65 1 1 0 3966250185 405094 4199 101000 653 read apparmor_file_permission+0x50
line 8315645803130043573 56 8 1 0 3966250185 404892 4197 101000 1114 read fdget+0xa6
line 12340399746144557948 64 8 1 0 3966250185 403781 4186 101000 127 read shmem_file_read_iter+0x49
line 7183952671584044837 48 8 1 0 3966250185 403579 4184 101000 289 read fdget+0x7a
line 4009804312102546218 0 8 1 0 3966250185 403478 4183 101000 103 read folio_mark_accessed+0x1d
line 12340399746144557948 32 8 1 0 3966250185 402569 4174 101000 131 read shmem_get_folio_gfp+0x93
line 4009804312102546218 52 4 1 0 3966250185 402165 4170 101000 469 atomic shmem_file_read_iter+0x10e
line 7272663054144603032 40 8 1 0 3966250185 401559 4164 101000 407 read copy_page_to_iter+0x7b
line 4009804312102546218 0 8 1 0 3966250185 400347 4152 101000 103 read folio_mark_accessed+0xf
line 9972025148290612678 72 8 1 0 3966250185 393479 4084 101000 218 read apparmor_file_permission+0x10
line 7183952671584044837 40 4 1 0 3966250185 393277 4082 101000 285 read fdget+0x74
line 4009804312102546218 0 8 1 0 3966250185 393176 4081 101000 103 read folio_mark_accessed+0xf
line 12034282901049983761 68 4 1 0 3966250185 390853 4058 101000 884 read aa_file_perm+0x3c
line 12340399746144557948 32 8 1 0 3966250185 390550 4055 101000 131 read shmem_file_read_iter+0x44
line 9972025148290612678 52 4 1 0 3966250185 389540 4045 101000 823 read vfs_read+0x1ab
line 7749523076608381222 88 8 1 0 3966250185 388833 4038 101000 969 read vfs_read+0xcc
line 4009804312102546218 24 8 1 0 3966250185 388631 4036 101000 756 read shmem_get_folio_gfp+0xfc
line 11983476303789367622 56 8 1 0 3966250185 388429 4034 101000 643 read apparmor_file_permission+0x9
line 12340399746144557948 32 8 1 0 3966250185 387722 4027 101000 131 read shmem_file_read_iter+0x17d
line 9972025148290612678 120 8 1 0 3966250185 385601 4006 101000 888 read aa_file_perm+0x43
line 12340399746144557948 64 8 1 0 3966250185 383379 3984 101000 127 read shmem_file_read_iter+0x49
line 7183952671584044837 0 4 1 0 3966250185 382874 3979 101000 574 read fdget+0x23
line 9972025148290612678 50 1 1 0 3966250185 382167 3972 101000 790 read shmem_file_read_iter+0x2ca
line 9972025148290612678 0 8 1 0 3966250185 381561 3966 101000 275 atomic fput+0x9
line 4009804312102546218 52 4 1 0 3966250185 381056 3961 101000 469 read filemap_get_entry+0x9d
line 14460509008769543682 40 8 1 0 3966250185 372067 3872 101000 657 read apparmor_file_permission+0x4c
line 9972025148290612678 0 8 1 0 3966250185 371865 3870 101000 295 read fdget+0x93
line 5161826163507310422 0 1 1 0 3966250185 361059 3763 101000 427 read rep_movs_alternative+0x13
line 9972025148290612678 16 8 1 0 3966250185 346918 3623 101000 586 read vfs_read+0xb6
line 9972025148290612678 12 1 1 0 3966250185 345100 3605 101000 264 read __x64_sys_pread64+0x57
line 12340399746144557948 32 8 1 0 3966250185 340252 3557 101000 131 read shmem_get_folio_gfp+0x93
line 7272663054144603032 40 8 1 0 3966250185 335404 3509 101000 407 read copy_page_to_iter+0x7b
line 7183952671584044837 48 8 1 0 3966250185 333586 3491 101000 289 read fdget+0x7a
line 7272663054144603032 40 8 1 0 3966250185 331566 3471 101000 407 read copy_page_to_iter+0x7b
line 9972025148290612678 16 8 1 0 3966250185 331061 3466 101000 586 read vfs_read+0xb6
line 4009804312102546218 0 8 1 0 3966250185 330657 3462 101000 103 read folio_mark_accessed+0x29
line 7183952671584044837 48 8 1 0 3966250185 327829 3434 101000 289 read fdget+0x7a
line 5161826163507310422 0 1 1 0 3966250185 327426 3430 101000 427 read rep_movs_alternative+0x13
line 9972025148290612678 0 8 1 0 3966250185 326718 3423 101000 275 atomic fput+0x9
line 12340399746144557948 64 8 1 0 3966250185 326617 3422 101000 127 read shmem_get_folio_gfp+0x7f
line 4009804312102546218 0 8 1 0 3966250185 325809 3414 101000 103 read folio_mark_accessed+0xf
line 7183952671584044837 32 8 1 0 3966250185 324900 3405 101000 304 read fdget+0xae
line 9972025148290612678 13 1 1 0 3966250185 323688 3393 101000 264 read fdget+0xb7
line 4009804312102546218 0 1 1 0 3966250185 322375 3380 101000 103 atomic folio_unlock+0x9
line 17409038062221596571 72 8 1 0 3966250185 322072 3377 101000 121 read shmem_get_folio_gfp+0x5f
line 7183952671584044837 32 8 1 0 3966250185 321567 3372 101000 304 read fdget+0xae
line 4009804312102546218 52 4 1 0 3966250185 314497 3302 101000 469 atomic shmem_file_read_iter+0x10e
line 7272663054144603032 24 8 1 0 3966250185 313891 3296 101000 401 read copy_page_to_iter+0x6c
line 9972025148290612678 0 8 1 0 3966250185 312679 3284 101000 275 atomic fput+0x9
line 9972025148290612678 0 8 1 0 3966250185 312376 3281 101000 295 read fdget+0x93
line 9972025148290612678 72 8 1 0 3966250185 310861 3266 101000 218 read apparmor_file_permission+0x10
line 5161826163507310422 0 1 1 0 3966250185 309347 3251 101000 427 read rep_movs_alternative+0x13
line 12034282901049983761 64 4 1 0 3966250185 308437 3242 101000 866 read apparmor_file_permission+0x7d
line 7272663054144603032 24 8 1 0 3966250185 306417 3222 101000 401 read copy_page_to_iter+0x6c
line 7272663054144603032 40 8 1 0 3966250185 305609 3214 101000 407 read copy_page_to_iter+0x7b
line 17409038062221596571 36 4 1 0 3966250185 303286 3191 101000 551 read shmem_file_read_iter+0xe9
line 16149688617590135427 0 8 1 0 3966250185 302074 3179 101000 326 read apparmor_file_permission+0x45
line 9972025148290612678 12 1 1 0 3966250185 301872 3177 101000 264 read __x64_sys_pread64+0x57
line 7183952671584044837 32 8 1 0 3966250185 300761 3166 101000 304 read fdget+0x70
line 4009804312102546218 0 8 1 0 3966250185 300660 3165 101000 103 read folio_mark_accessed+0x29
line 9972025148290612678 12 4 1 0 3966250185 300559 3164 101000 201 read rw_verify_area+0x52
line 9972025148290612678 16 8 1 0 3966250185 295206 3111 101000 586 read vfs_read+0xb6
line 7749523076608381222 88 8 1 0 3966250185 294903 3108 101000 969 read vfs_read+0xcc
line 12340399746144557948 64 8 1 0 3966250185 294499 3104 101000 127 read shmem_file_read_iter+0xb8
line 12034282901049983761 64 4 1 0 3966250185 291065 3070 101000 866 read apparmor_file_permission+0x36
line 4009804312102546218 0 8 1 0 3966250185 289752 3057 101000 103 read shmem_get_folio_gfp+0x10f
line 11983476303789367622 56 8 1 0 3966250185 289550 3055 101000 643 read apparmor_file_permission+0x9
line 7183952671584044837 32 8 1 0 3966250185 287227 3032 101000 304 read fdget+0xae
line 4009804312102546218 0 8 1 0 3966250185 286621 3026 101000 103 read folio_mark_accessed+0x29
line 5161826163507310422 0 1 1 0 3966250185 285511 3015 101000 427 read rep_movs_alternative+0x13
line 12340399746144557948 64 8 1 0 3966250185 283995 3000 101000 127 read shmem_file_read_iter+0x49
line 12034282901049983761 64 4 1 0 3966250185 281975 2980 101000 866 read apparmor_file_permission+0x36
line 7272663054144603032 24 8 1 0 3966250185 261472 2777 101000 401 read copy_page_to_iter+0x6c
line 17409038062221596571 72 8 1 0 3966250185 260866 2771 101000 121 read shmem_get_folio_gfp+0x5f
line 9972025148290612678 0 8 1 0 3966250185 246423 2628 101000 295 read fdget+0x93
line 4009804312102546218 52 4 1 0 3966250185 245514 2619 101000 469 read filemap_get_entry+0xa8
line 12034282901049983761 68 4 1 0 3966250185 241373 2578 101000 884 read aa_file_perm+0x3c
line 17743454586319304344 112 8 1 0 3966250185 230465 2470 101000 670 read aa_file_perm+0x4f
line 7272663054144603032 40 8 1 0 3966250185 219860 2365 101000 407 read copy_page_to_iter+0x7b
line 9972025148290612678 12 4 1 0 3966250185 219456 2361 101000 201 read vfs_read+0x25
line 7183952671584044837 0 4 1 0 3966250185 219254 2359 101000 574 read fdget+0x23
line 17743454586319304344 112 8 1 0 3966250185 218951 2356 101000 670 read aa_file_perm+0x4f
line 9972025148290612678 13 1 1 0 3966250185 211477 2282 101000 264 read fdget+0xb7
line 17743454586319304344 120 4 1 0 3966250185 211073 2278 101000 665 read aa_file_perm+0x53
line 9972025148290612678 0 8 1 0 3966250185 209356 2261 101000 275 atomic fput+0x9
line 7183952671584044837 48 8 1 0 3966250185 208043 2248 101000 289 read fdget+0x7a
line 9972025148290612678 0 8 1 0 3966250185 134717 1522 101000 295 atomic fdget+0x9f
line 8315645803130043573 56 8 1 0 3966250185 128859 1464 101000 1114 read fdget+0xa6
line 12340399746144557948 24 8 1 0 3966250185 128758 1463 101000 222 read vfs_read+0x114
line 5161826163507310422 0 1 1 0 3966250185 122902 1405 101000 427 read rep_movs_alternative+0x13
line 12340399746144557948 64 8 1 0 3966250185 115628 1333 101000 127 read shmem_file_read_iter+0xb8
line 7272663054144603032 40 8 1 0 3966250185 100680 1185 101000 407 read copy_page_to_iter+0x7b
line 9972025148290612678 12 1 1 0 3966250185 96741 1146 101000 264 read __x64_sys_pread64+0x57
line 7272663054144603032 40 8 1 0 3966250185 82803 1008 101000 407 read copy_page_to_iter+0x7b
line 16149688617590135427 0 8 1 0 3966250185 73511 916 101000 326 read apparmor_file_permission+0x45
line 9972025148290612678 12 4 1 0 3966250185 68158 863 101000 201 read vfs_read+0x25
line 4009804312102546218 0 8 1 0 3966250185 43312 617 101000 103 read folio_mark_accessed+0x12
layout 199 75
layout 350 100
layout 51 355
layout 283 359
layout 125 403
layout 262 404
layout 44 408
layout 302 414
layout 101 441
layout 146 454
layout 324 466
layout 252 471
layout 119 393
layout 226 552
layout 641 42
layout 688 560
layout 663 563
layout 611 647
layout 652 656
layout 619 673
layout 882 674
layout 918 389
layout 1099 679
btf n+sBABgAAAAAAAAApFsAAKRbAAAINAAAAQAAAAAAAAEIAAAAQAAAAQ8AAAAAAAAIAQAA
btf ABUAAAAAAAAIAgAAAAAAAAABAAAECAAAABkAAAADAAAAAAAAACEAAAAAAAAIBAAAACwA
btf AAAAAAAIBQAAADoAAAAAAAABBAAAACAAAAEAAAAAAQAABAQAAAAZAAAABwAAAAAAAAA+
btf AAAAAAAACAgAAABHAAAAAAAAAQEAAAAIAAAAVQAAAAAAAAgKAAAAWgAAAAAAAAgLAAAA
btf AAAAAAIAAAQCAAAAXQAAAAwAAAAAAAAAZAAAAAwAAAAIAAAAbAAAAAAAAAECAAAAEAAA
btf AH8AAAAAAAAIDgAAAIUAAAAAAAAIDwAAAAAAAAACAAAEBAAAAIkAAAAQAAAAAAAAAJgA
btf AAAQAAAAEAAAAAAAAAADAAAFBAAAAJ0AAAAJAAAAAAAAAAAAAAANAAAAAAAAAAAAAAAR
btf AAAAAAAAAKEAAAABAAAEBAAAAAAAAAASAAAAAAAAAKsAAAAAAAAIEwAAALsAAAABAAAE
btf BAAAAMgAAAAUAAAAAAAAAAAAAAABAAAFBAAAANEAAAAVAAAAAAAAANcAAAABAAAEBAAA
btf AAAAAAAWAAAAAAAAAOAAAAAAAAAIFwAAAOsAAAAAAAABBAAAACAAAAD4AAAAAAAACBkA
btf AAAAAQAAAAAABwAAAAAAAAAAAAAAChsAAAAAAAAAAAAAAhwAAAAQAQAAAAAABwAAAAAA
btf AAAAAAAAAh4AAAAAAAAAAAAAAgAAAAAeAQAAAAAABwAAAAAAAAAAAAAAAiEAAAAkAQAA
btf AAAABwAAAAAAAAAAAAAACiMAAAAAAAAAAAAAAiQAAAApAQAAAAAABwAAAAAAAAAAAAAA
btf AiYAAAAyAQAAAAAABwAAAAAAAAAAAAAAAigAAAA5AQAAAgAABBAAAAA+AQAAJwAAAAAA
btf AAAyAQAAKQAAAEAAAABCAQAAAAAACBUAAABRAQAAAQAABAQAAACYAAAACQAAAAAAAABn
btf AQAAAAAABwAAAAAAAAAAAAAAAi0AAABnAQAAAgAABBAAAABxAQAALgAAAAAAAAB2AQAA
btf LgAAAEAAAAB7AQAABAAABCAAAACBAQAABgAAAAAAAACHAQAAKwAAAEAAAACRAQAALAAA
btf AGAAAACVAQAALwAAAIAAAACfAQAAAAAAAQgAAABAAAAAtgEAAAAAAAgxAAAAvAEAAAAA
btf AAgyAAAAAAAAAAIAAAUgAAAAwAEAADAAAAAAAAAAywEAADMAAAAAAAAA0gEAAAAAAAgB
btf AAAA4gEAAAAAAAg1AAAA6QEAAAAAAAcAAAAAAAAAAAAAAAI3AAAA9QEAAAAAAAgZAAAA
btf +wEAAAAAAAg5AAAA/wEAAAAAAAg6AAAACAIAAAAAAAcAAAAAAAAAAAAAAAI8AAAAEwIA
btf AAAAAAcAAAAAAAAAAAAAAAI+AAAAAAAAAAEAAA0AAAAAAAAAAD8AAAAAAAAAAAAAAkAA
btf AAATAgAAAgAABBAAAABxAQAAPwAAAAAAAAAhAgAAQQAAAEAAAAAmAgAAAAAABwAAAAAA
btf AAAAAAAAAkMAAAAmAgAAAQAABAgAAABxAQAARAAAAAAAAAAxAgAAAAAAAQgAAABAAAAA
btf QwIAAAYAAAQgAAAAUQIAAEYAAAAAAAAAVwIAABkAAABAAAAAXAIAABkAAABgAAAAZwIA
btf ABkAAACAAAAAcAIAABkAAACgAAAAegIAADYAAADAAAAAAAAAAAEAAAQIAAAAgwIAAEYA
btf AAAAAAAAhQIAAAAAAAhIAAAAAAAAAAQAAAUgAAAAjwIAAEIAAAAAAAAAmwIAAEUAAAAA
btf AAAAowIAAEcAAAAAAAAAqAIAAEkAAAAAAAAAsgIAABMAAAS4AAAAtwIAAAYAAAAAAAAA
btf vwIAABgAAABAAAAAxgIAABoAAABgAAAAzQIAAB0AAACAAAAA0gIAAB8AAADAAAAA3AIA
btf ACAAAAAAAQAA6QIAACIAAABAAQAA8QIAABkAAACAAQAA+QIAABkAAACgAQAABgMAACUA
btf AADAAQAADQMAACoAAAAAAgAAAAAAADQAAACAAgAAFAMAADYAAACAAwAAGgMAACAAAADA
btf AwAAJQMAADgAAAAABAAALQMAADsAAABABAAANgMAADsAAABgBAAAPwMAAD0AAACABAAA
btf AAAAAEoAAADABAAARAMAAAAAAAEBAAAACAAABEoDAAAAAAAITAAAAE8DAAAAAAAIRgAA
btf AGADAAAAAAAITgAAAHADAAAAAAAITwAAAHcDAAACAAAEEAAAAH0DAAAgAAAAAAAAAIYD
btf AABPAAAAQAAAAHcDAAAAAAAHAAAAAAAAAAAAAAAKUgAAAAAAAAAAAAACUwAAAI4DAAAA
btf AAAHAAAAAAAAAAAAAAAKVQAAAAAAAAAAAAACVgAAAJMDAAAAAAAHAAAAAAAAAAAAAAAK
btf WAAAAAAAAAAAAAACWQAAAJsDAAAAAAAHAAAAAAAAAAAAAAAKWwAAAAAAAAAAAAACXAAA
btf AKcDAAAAAAAHAAAAAAAAAAAAAAACXgAAAAAAAAAGAAAFCAAAAK4DAABUAAAAAAAAAI4D
btf AABXAAAAAAAAALQDAABaAAAAAAAAALkDAABdAAAAAAAAAKcDAABfAAAAAAAAAMADAAAg
btf AAAAAAAAAAAAAAACAAAEEAAAAAAAAABgAAAAAAAAAMUDAABQAAAAQAAAAAAAAAACAAAF
btf EAAAAMsDAABRAAAAAAAAAAAAAABhAAAAAAAAAAAAAAADAAAFCAAAANgDAABGAAAAAAAA
btf AOADAAAMAAAAAAAAAOwDAAA2AAAAAAAAAPkDAAAGAAAEKAAAAAIEAAAMAAAAAAAAAAwE
btf AABNAAAACAAAABQEAABNAAAAEAAAACAEAABQAAAAQAAAAAAAAABiAAAAgAAAAAAAAABj
btf AAAAAAEAACsEAAAEAAAEGAAAADcEAABGAAAAAAAAAD0EAABGAAAAQAAAAEoEAAA6AAAA
btf gAAAAFEEAAA6AAAAoAAAAFUEAAABAAAEBAAAAGUEAAAJAAAAAAAAAGoEAAAAAAAIZgAA
btf AAAAAAACAAAFBAAAAHUEAAAZAAAAAAAAAH0EAAAJAAAAAAAAAIUEAAAEAAAEEAAAAJgE
btf AABFAAAAAAAAAAAAAABoAAAAQAAAAJ4EAAAQAAAAYAAAAKIEAAAQAAAAcAAAAKYEAAAA
btf AAAHAAAAAAAAAAAAAAACagAAALIEAAACAAAEEAAAAL4EAABGAAAAAAAAAMUEAAA6AAAA
btf QAAAANAEAAAAAAAHAAAAAAAAAAAAAAACbQAAANAEAAADAAAEGAAAANgEAABGAAAAAAAA
btf AOoEAABuAAAAQAAAAPMEAABuAAAAgAAAAPsEAAAAAAAHAAAAAAAAAAAAAAACcAAAAAgF
btf AAAAAAAHAAAAAAAAAAAAAAACcgAAAA8FAAAJAAAEQAAAABkFAAAzAAAAAAAAACoFAAAz
btf AAAAQAAAADMFAAAzAAAAgAAAAEAFAAA6AAAAwAAAAEkFAAA6AAAA4AAAAFgFAABGAAAA
btf AAEAAGEFAABGAAAAQAEAAG4FAABGAAAAgAEAAHcFAAAZAAAAwAEAAPsEAAAXAAAEAAEA
btf AIAFAABsAAAAAAAAAIUFAABvAAAAgAAAAI4FAAAzAAAAQAEAAJcFAAAzAAAAgAEAAKQF
btf AAAzAAAAwAEAAK4FAAAvAAAAAAIAALkFAAAKAAAAgAIAAL8FAAAKAAAAiAIAAM0FAAAK
btf AAAAkAIAANoFAAAKAAAAmAIAAOcFAAAzAAAAwAIAAPIFAAAzAAAAAAMAAAMGAAAzAAAA
btf QAMAABkGAAAzAAAAgAMAACIGAAADAAAAwAMAACcGAAAzAAAAAAQAAC0GAAAzAAAAQAQA
btf ADsGAAAHAAAAgAQAAEEGAABxAAAAwAQAAAgFAABzAAAAAAUAAEgGAABzAAAAQAUAAE0G
btf AABGAAAAgAUAAF0GAAB0AAAAAAYAAGEGAAAAAAAHAAAAAAAAAAAAAAACdgAAAGEGAAAH
btf AAAEMAAAAHEGAAAvAAAAAAAAAHoGAABGAAAAgAAAAIIGAABGAAAAwAAAAJEGAAAZAAAA
btf AAEAALkFAAAOAAAAIAEAAJwGAAAOAAAAMAEAAKQGAAB3AAAAQAEAAKkGAAAAAAAIAwAA
btf ALEGAAACAAAEIAAAAMEGAABvAAAAAAAAAMYGAAB5AAAAwAAAAM4GAAACAAAGBAAAAN4G
btf AAAAAAAA8AYAAAEAAAAABwAAAAAABwAAAAAAAAAAAAAAAnwAAAAAAAAAAQAADXsAAAAA
btf AAAAfQAAAAAAAAAAAAACfgAAAAgHAAAAAAAHAAAAAAAAAAAAAAACgAAAAAAHAAAIAAAE
btf QAAAAMEGAAB6AAAAAAAAABsHAAB5AAAAAAEAACgHAAB/AAAAQAEAADEHAACBAAAAgAEA
btf ADYHAAAMAAAAwAEAADwHAAAMAAAAyAEAAEMHAAAMAAAA0AEAAEsHAAAMAAAA2AEAAFMH
btf AAAAAAAHAAAAAAAAAAAAAAACgwAAAFYHAAAAAAAHAAAAAAAAAAAAAAAChQAAAAAAAAAB
btf AAANawAAAAAAAACGAAAAAAAAAAAAAAKHAAAAZgcAAAAAAAiIAAAAVgcAABgAAITwAAAA
btf 0AQAAG8AAAAAAAAAdwcAADMAAADAAAAAggcAADMAAAAAAQAAjgcAADMAAABAAQAAmAcA
btf ADMAAACAAQAAngcAADMAAADAAQAAqQcAAAMAAAAAAgAAjgUAADMAAABAAgAANwQAABkA
btf AACAAgAAsQcAABkAAACgAgABvgcAABkAAAChAgAByQcAABkAAACiAgAB2wcAABkAAACj
btf AgAB5gcAABkAAACkAgAB8AcAABkAAAClAgABAQgAABkAAACmAgABCggAABkAAACnAgAB
btf GQgAABkAAACoAgABKggAABkAAACpAgABOAgAAIIAAADAAgAAQQgAAIIAAADABAAAUwcA
btf AIQAAADABgAAUAgAAIkAAAAABwAAYQgAAIYAAABABwAAZwgAAAAAAAcAAAAAAAAAAAAA
btf AAqLAAAAAAAAAAAAAAKMAAAAcwgAAAAAAAcAAAAAAAAAAAAAAAKOAAAAfggAABwAAAQA
btf AQAAjwgAADMAAAAAAAAAmggAADMAAABAAAAAowgAADMAAACAAAAArggAADMAAADAAAAA
btf twgAADMAAAAAAQAAxAgAADMAAABAAQAAzwgAADMAAACAAQAA2wgAADMAAADAAQAA5QgA
btf AAMAAAAAAgAA9wgAADMAAABAAgAAAwkAADMAAACAAgAADQkAAAMAAADAAgAAHwkAAAMA
btf AAAAAwAAKAkAADMAAABAAwAAMgkAADMAAACAAwAARQkAADMAAADAAwAAYQkAADMAAAAA
btf BAAAfgkAADMAAABABAAAlwkAADMAAACABAAArAkAADMAAADABAAAtwkAADMAAAAABQAA
btf xwkAADMAAABABQAA2gkAADMAAACABQAA6wkAADMAAADABQAA/QkAADMAAAAABgAADwoA
btf ADMAAABABgAAKgoAADMAAACABgAAPQoAADMAAADABgAATQoAAAAAAAcAAAAAAAAAAAAA
btf AAKRAAAACAIAAAEAAAQIAAAAWAoAAJIAAAAAAAAAXgoAAAAAAAcAAAAAZgoAAAAAAAiU
btf AAAAAAAAAAAAAAqVAAAAAAAAAAAAAAKWAAAAAAAAAAAAAAKVAAAAAAAAAAAAAAMAAAAA
btf RgAAAAcAAACAAAAAXgoAAAEAAAQABAAAcAoAAJkAAAAAAAAAZgoAAAAAAAiaAAAAAAAA
btf AAQAAAQEAAAAdQoAAAwAAAAAAAAAfQoAAAwAAAAIAAAAhQoAAAwAAAAQAAAAjgoAAAwA
btf AAAYAAAAlgoAAAIAAAUEAAAAogoAAJwAAAAAAAAApAoAADoAAAAAAAAApgoAAAAAAAcA
btf AAAAAAAAAAAAAAKeAAAArwoAAAQAAAQgAAAAugoAAEYAAAAAAAAAwQoAADEAAABAAAAA
btf ywoAADEAAACAAAAA2AoAADEAAADAAAAA5AoAAAMAAAQoAAAA7woAAAcAAAAAAAAA9AoA
btf AC8AAABAAAAA/goAAC8AAADAAAAACAsAAAAAAAcAAAAAAAAAAAAAAAKiAAAAEgsAAAAA
btf AAEIAAAAQAAAARsLAAAAAAAHAAAAAAAAAAAAAAACpQAAAAAAAAABAAANpAAAAAAAAACm
btf AAAAAAAAAAAAAAKnAAAA9QEAAAAAAAgZAAAA+wEAAAAAAAipAAAAAAAAAAAAAAKqAAAA
btf AAAAAAYAAAQoAAAAKQsAAKsAAAAAAAAAnQAAADoAAABAAAAANwQAADoAAABgAAAALwsA
btf ADoAAACAAAAANgsAADMAAADAAAAAOwsAAKsAAAAAAQAAQgsAAAAAAAgHAAAAVQsAAAAA
btf AAitAAAAXwsAAAMAAAYEAAAAbQsAAAAAAAB1CwAAAQAAAH8LAAACAAAAiQsAAAAAAAcA
btf AAAAAAAAAAAAAAKwAAAAmwsAAAAAAAcAAAAAAAAAAAAAAAKyAAAAAAAAAAIAAAUIAAAA
btf qgsAALEAAAAAAAAArwsAALMAAAAAAAAAAAAAAAQAAAQYAAAAuwsAAK4AAAAAAAAAwwsA
btf AK8AAAAgAAAAAAAAALQAAABAAAAAxgYAADMAAACAAAAAyAsAAAAAAAcAAAAAAAAAAAAA
btf AAK2AAAAAAAAAAUAAAQgAAAAzwsAALcAAAAAAAAA1AsAAAcAAABAAAAA2QsAAAcAAABg
btf AAAA5QsAAEYAAACAAAAA7AsAAEYAAADAAAAAAAAAAAMAAAUoAAAA9AsAAKwAAAAAAAAA
btf +gsAALUAAAAAAAAABAwAALgAAAAAAAAAGwsAAAMAAAQ4AAAACQwAAEYAAAAAAAAAEwwA
btf AKgAAABAAAAAAAAAALkAAACAAAAAFgwAAAAAAAgHAAAAJQwAAAAAAAi7AAAAKwwAAAAA
btf AAcAAAAAAAAAAAAAAAK9AAAAAAAAAAAAAAKSAAAATQoAAAIAAAQQAAAAcQEAAJIAAAAA
btf AAAALwwAAL8AAABAAAAAAAAAAAAAAAMAAAAAwAAAAAcAAAAEAAAANQwAAAAAAAcAAAAA
btf AAAAAAAAAALCAAAAAAAAAAAAAAIHAAAAQAwAAAMAAAQYAAAATQwAADMAAAAAAAAAUwwA
btf ADMAAABAAAAAWQwAACsAAACAAAAAXgwAAAEAAAQEAAAAZwwAABkAAAAAAAAAcAwAAAAA
btf AAjGAAAAewwAAAUAAAYEAAAAhwwAAAAAAACWDAAAAQAAAKEMAAACAAAAqwwAAAMAAAC2
btf DAAABAAAAMIMAAAHAAAEMAAAAF4MAADHAAAAAAAAAMgMAAAxAAAAQAAAADYHAADIAAAA
btf gAAAAFEEAAAZAAAAoAAAAE0MAAAzAAAAwAAAAFMMAAAzAAAAAAEAANIMAAAzAAAAQAEA
btf ANgMAAABAAAECAAAANAEAABuAAAAAAAAAOAMAAACAAAEEAAAANgMAADKAAAAAAAAAO8M
btf AABuAAAAQAAAAPsMAAABAAAEEAAAANgMAADLAAAAAAAAAAsNAAACAAAEGAAAAB8NAAAz
btf AAAAAAAAACcNAADMAAAAQAAAAAAAAAAAAAADAAAAAM0AAAAHAAAAAwAAAC4NAAADAAAE
btf UAAAAD4NAADOAAAAAAAAAEQNAAAZAAAAQAIAAFINAAAZAAAAYAIAAGANAAADAAAEOAAA
btf AHUNAABCAAAAAAAAAHsBAAAwAAAAgAAAAHoNAAAZAAAAgAEAAIQNAAAAAAAHAAAAAAAA
btf AAAAAAAC0QAAAIgNAAAAAAABAQAAAAgAAAAAAAAAAAAAAwAAAADTAAAABwAAABAAAACN
btf DQAAAAAABwAAAAAAAAAAAAAAAtUAAACXDQAAAAAABwAAAAAAAAAAAAAAAtcAAAClDQAA
btf AQAABAgAAACuDQAA2AAAAAAAAAC4DQAAAQAABBAAAADBDQAALwAAAAAAAADLDQAAAAAA
btf BwAAAAAAAAAAAAAAAtsAAADVDQAAAAAABwAAAAAAAAAAAAAAAt0AAADiDQAAAAAABwAA
btf AAAAAAAAAAAAAt8AAADwDQAAAAAABwAAAAAAAAAAAAAAAuEAAAD4DQAAAAAABwAAAAAA
btf AAAAAAAAAuMAAAAGDgAAAAAABwAAAAAAAAAAAAAAAuUAAAAAAAAAAAAAAwAAAABGAAAA
btf BwAAAAEAAAAAAAAAAQAABAgAAAAVDgAA5wAAAAAAAAAZDgAAAAAACOgAAAAiDgAAAgAA
btf BBgAAAAtDgAALwAAAAAAAAAyDgAA6QAAAIAAAAA5DgAAAAAABwAAAAAAAAAAAAAAAusA
btf AABHDgAAAAAACBkAAABYDgAAAAAACO0AAAAAAAAAAQAABAQAAACdAAAA7gAAAAAAAABe
btf DgAAAAAACO8AAABlDgAAAAAABwAAAAAAAAAAAAAAAvEAAAB0DgAAAwAABBAAAAB8DgAA
btf BwAAAAAAAACBDgAACQAAACAAAACODgAA8gAAAEAAAAAAAAAAAAAAAtMAAACVDgAABAAA
btf BCAAAACrDgAA9AAAAAAAAAC0DgAARgAAAEAAAAC7DgAARgAAAIAAAAC/DgAATQAAAMAA
btf AADLDgAAAAAABwAAAAAAAAAAAAAAAvYAAADLDgAAAQAABAgAAABxAQAA9wAAAAAAAADX
btf DgAAAAAABwAAAAAAAAAAAAAAAvkAAADnDgAAAAAABwAAAAAAAAAAAAAAAvsAAADwDgAA
btf AAAABwAAAAAAAAAAAAAAAv0AAAD5DgAAAAAABwAAAAAAAAAAAAAAAv8AAAAHDwAAAAAA
btf BwAAAAAAAAAAAAAAAgEBAAASDwAAAAAABwAAAAAAAAAAAAAAAgMBAAAiDwAAAAAABwAA
btf AAAxDwAAAAAACAUBAAAAAAAAAAAAAgYBAABCDwAABwAABDgAAABVDwAAMwAAAAAAAABb
btf DwAAMwAAAEAAAABhDwAAMwAAAIAAAABnDwAAMwAAAMAAAABtDwAAMwAAAAABAAB4DwAA
btf MwAAAEABAACEDwAAMwAAAIABAAAAAAAAAAAAAwAAAABGAAAABwAAABAAAAAAAAAAAQAA
btf BIAAAABwCgAACQEAAAAAAACaDwAAAAAACAoBAAClDwAAAQAABAQAAABeDAAAxwAAAAAA
btf AAC3DwAAAAAACAwBAADLDwAAAAAABwAAAAAAAAAAAAAAAg4BAADTDwAAAAAABwAAAAAA
btf AAAAAAAAAhABAADkDwAAAAAABwAAAAAAAAAAAAAAAhIBAAD8DwAAAAAABwAAAAAAAAAA
btf AAAAAhQBAAAAAAAAAAAAAwAAAAAMAAAABwAAAAQAAAALEAAAAAAABwAAAAAAAAAAAAAA
btf AhcBAAAeEAAAAAAABwAAAAAAAAAAAAAAAhkBAAAoEAAAAAAAAQIAAAAQAAABMhAAAAAA
btf AAcAAAAAAAAAAAAAAAIcAQAAAAAAAAAAAAJGAAAAAAAAAAAAAAMAAAAARgAAAAcAAAAD
btf AAAAPRAAAAAAAAcAAAAAAAAAAAAAAAIgAQAAQhAAAAEAAAQABAAAXgoAAJoAAAAAAAAA
btf XBAAAAMAAAQIBAAAcRAAACIBAAAAAAAAdhAAAE0AAAAAIAAAhRAAAE0AAAAIIAAAjhAA
btf AAAAAAcAAAAAAAAAAAAAAAIkAQAAnhAAAAAAAAcAAAAAAAAAAAAAAAImAQAAoxAAAAMA
btf AAQQAAAAnhAAACcBAAAAAAAAtA4AADkAAABAAAAAVwIAADkAAABgAAAArRAAAAAAAAcA
btf AAAAAAAAAAAAAAIpAQAAvRAAAAAAAAcAAAAAAAAAAAAAAAIrAQAAyBAAAAAAAAcAAAAA
btf AAAAAAAAAAItAQAA0xAAAAAAAAcAAAAAAAAAAAAAAAIvAQAA2xAAAAAAAAcAAAAAAAAA
btf AAAAAAIxAQAA5xAAAAAAAAQAAAAA8RAAAAAAAAcAAAAAAAAAAAAAAAI0AQAAAAAAAAEA
btf AA0AAAAAAAAAADUBAAAAAAAAAAAAAjYBAADxEAAABAAABCgAAAD8EAAAwAAAAAAAAADG
btf BgAARgAAAIAAAAAoBwAANwEAAMAAAAA3BAAAOgAAAAABAAACEQAAAAAABwAAAAAAAAAA
btf AAAAAjkBAAAMEQAAAAAABwAAAAAAAAAAAAAAAjsBAAAeEQAAAAAABwAAAAAAAAAAAAAA
btf Aj0BAAAqEQAAAAAABwAAAAAAAAAAAAAAAj8BAAA6EQAAAQAABAgAAABYCgAARAAAAAAA
btf AABFEQAADQAAhAgAAABREQAAEAAAAAAAAABYEQAAEAAAABAAAABeEQAAEAAAACAAAAjD
btf CwAAEAAAACgAAASkCgAAEAAAACwAAAFkEQAAEAAAAC0AAAJoEQAAEAAAAC8AAAFqEQAA
btf EAAAADAAAARxEQAAEAAAADQAAAF1EQAAEAAAADUAAAF3EQAAEAAAADYAAAF5EQAAEAAA
btf ADcAAAF7EQAAEAAAADgAAAgAAAAAAAAAAwAAAABCAQAABwAAAAMAAACBEQAAAAAABwAA
btf AAAAAAAAAAAAAkQBAAAAAAAAAAAAAwAAAABFAQAABwAAAAQAAACMEQAAAAAABwAAAAAA
btf AAAAAAAAAkcBAACWEQAAAgAABBAAAAAxBwAAMwAAAAAAAABXAgAAMwAAAEAAAACjEQAA
btf AAAABwAAAAAAAAAAAAAAAkoBAACrEQAAAwAABBAAAAC6EQAAMwAAAAAAAADHEQAAGQAA
btf AEAAAADUEQAAGQAAAGAAAAAAAAAAAAAAAwAAAAA6AAAABwAAABQAAADmEQAACQAABHAA
btf AADyEQAAOgAAAAAAAAD2EQAAOgAAACAAAAD6EQAAOgAAAEAAAAD+EQAAOgAAAGAAAAAC
btf EgAAOgAAAIAAAAAGEgAAOgAAAKAAAAAKEgAAOgAAAMAAAAAOEgAATQEAAOAAAABKBAAA
btf OgAAAGADAAAAAAAAAgAABBAAAAAXEgAAMwAAAAAAAAAbEgAAMwAAAEAAAAAAAAAABAAA
btf BBAAAAD+EQAAOgAAAAAAAAACEgAAOgAAACAAAAAGEgAAOgAAAEAAAAAKEgAAOgAAAGAA
btf AAAAAAAAAgAABRAAAAAAAAAATwEAAAAAAAAAAAAAUAEAAAAAAAAAAAAAAAAAAwAAAAA6
btf AAAABwAAACAAAAAAAAAAAAAAAwAAAAA6AAAABwAAAEAAAAAAAAAAAAAAAwAAAAA6AAAA
btf BwAAAAwAAAAAAAAAAgAABTAAAAAfEgAAVAEAAAAAAAAoEgAAVAEAAAAAAAA0EgAACwAA
btf BAACAADyEQAAEAAAAAAAAAD2EQAAEAAAABAAAAD6EQAAEAAAACAAAABBEgAAEAAAADAA
btf AAAAAAAAUQEAAEAAAABFEgAAOgAAAMAAAABLEgAAOgAAAOAAAAAOEgAAUgEAAAABAABW
btf EgAAUwEAAAAFAABgEgAAVAEAAAANAAAAAAAAVQEAAIAOAABoEgAAAAAABwAAAAAAAAAA
btf AAAAAlcBAAB2EgAAEAAABIgAAADyEQAAOgAAAAAAAAD2EQAAOgAAACAAAAD6EQAAOgAA
btf AEAAAAD+EQAAOgAAAGAAAAACEgAAOgAAAIAAAAAGEgAAOgAAAKAAAAAKEgAAOgAAAMAA
btf AAAOEgAATQEAAOAAAACDEgAADAAAAGADAACIEgAADAAAAGgDAACQEgAADAAAAHADAACa
btf EgAADAAAAHgDAACkEgAADAAAAIADAACnEgAADAAAAIgDAACuEgAAWAEAAMADAACzEgAA
btf OgAAAAAEAAAAAAAAAAAAAwAAAAAzAAAABwAAAAYAAAC9EgAAAwAABEAAAADLEgAAMwAA
btf AAAAAADVEgAAMwAAAEAAAADeEgAAWgEAAIAAAAAAAAAAAAAAAwAAAAAMAAAABwAAAAAA
btf AADnEgAAAwAABEACAADzEgAAVgEAAAAAAAD4EgAAWwEAAAAQAAD/EgAAXAEAAAASAAAA
btf AAAAAAAAAwAAAAAMAAAABwAAAAAQAAATEwAABQAABQAQAAAgEwAATgEAAAAAAAAmEwAA
btf VgEAAAAAAAAtEwAAWQEAAAAAAAAyEwAAXQEAAAAAAAA4EwAAXgEAAAAAAACjEQAACgAA
btf hEAQAABXAgAAGQAAAAAAAABCEwAAGQAAACAAAADLEgAAMwAAAEAAAABMEwAAMwAAAIAA
btf AABbEwAAMwAAAMAAAABfEwAAGQAAAAABAAFpEwAAGQAAAAEBAAFyEwAAGQAAAAIBAAGC
btf EwAAGQAAAAMBAAGJEwAAXwEAAAACAACOEwAABwAABIAQAACSEwAAGQAAAAAAAACbEwAA
btf RgAAAEAAAACjEQAASwEAAIAAAACsEwAASwEAAMAAAAC7EwAATAEAAAABAADAEwAATAEA
btf AIABAADLEwAAYAEAAAACAADVEwAAFgAAhEARAADjEwAAQwEAAAAAAADtEwAARgAAAMAA
btf AADwEwAADgAAAAABAADzEwAADgAAABABAAD2EwAADgAAACABAAD+EwAADgAAADABAAAG
btf FAAARgAAAEABAAANFAAARgAAAIABAAAUFAAARgEAAMABAAAfFAAARgAAAMACAAArFAAA
btf RgAAAAADAAA2FAAARgAAAEADAAA6FAAARgAAAIADAABCFAAARgAAAMADAACMEQAASAEA
btf AAAEAABNFAAARgAAAEAEAABXFAAAGQAAAIAEAAFhFAAAOgAAAKAEAABmFAAARgAAAMAE
btf AABvFAAARgAAAAAFAAB/FAAASQEAAEAFAACOEwAAYQEAAAAGAACmBAAABwEAhEAmAAAr
btf BAAAZQAAAAAAAACFFAAAGQAAAMAAAACNFAAAGQAAAOAAAACZFAAAIAAAAAABAACfFAAA
btf ZwAAAEABAAA3BAAAGQAAAGABAAClFAAAGQAAAIABAACsFAAABwAAAKABAACzFAAAaQAA
btf AMABAAC+FAAAGQAAAEACAADKFAAARgAAAIACAADeFAAAawAAAMACAADpFAAABwAAAAAD
btf AAD5FAAABwAAACADAAC5BQAABwAAAEADAADvCgAABwAAAGADAAACFQAABwAAAIADAAAO
btf FQAABwAAAKADAAAaFQAAGQAAAMADAAAmFQAAdQAAAAAEAAApFQAAeAAAAAAMAAAsFQAA
btf igAAAIANAADmBwAAhgAAAAAVAABnCAAAjQAAAEAVAAAvFQAAjwAAAIAVAABAFQAAkAAA
btf AAAWAABGFQAAkwAAAAAeAABYFQAAGQAAAEAeAABjFQAAGQAAAGAeAABqFQAARgAAAIAe
btf AAB/FQAABwAAAMAeAACPFQAAlwAAAAAfAACYFQAAmAAAAEAfAACmFQAAmwAAAIAfAACw
btf FQAAIAAAAIA/AADCFQAADgAAAMA/AADVFQAADgAAANA/AADlFQAABwAAAOA/AAD7FQAA
btf nQAAAABAAAATFgAALwAAAEBAAAAiFgAAnwAAAMBAAAAzFgAARgAAAABBAABDFgAADAAA
btf AEBBAABVFgAADAAAAEhBAABjFgAABwAAAGBBAAB2FgAALwAAAIBBAACNFgAABwAAAABC
btf AACgFgAALwAAAEBCAAC0FgAABwAAAMBCAADHFgAABwAAAOBCAADWFgAAnQAAAABDAADp
btf FgAALwAAAEBDAAD6FgAALwAAAMBDAAAIFwAABwAAAEBEAACvCgAAoAAAAIBEAAAVFwAA
btf LwAAAIBFAAAbFwAAoQAAAABGAAAqFwAAbwAAAEBHAAA8FwAAowAAAABIAAA/FwAAowAA
btf AEBIAABJFwAAHwAAAIBIAABhFwAABwAAAMBIAABsFwAABwAAAOBIAAB2FwAABwAAAABJ
btf AACCFwAABwAAACBJAACQFwAARgAAAEBJAACXFwAAGQAAAIBJAACjFwAAGQAAAKBJAAG3
btf FwAAGQAAAKFJAAHRFwAAGQAAAKJJAAHgFwAAGQAAAKNJAAHvFwAAGQAAAMBJAAEDGAAA
btf GQAAAMFJAAESGAAAGQAAAMJJAAEgGAAAGQAAAMNJAAEqGAAAGQAAAMRJAAE0GAAAGQAA
btf AMVJAAFEGAAAGQAAAMZJAAFRGAAAGQAAAMdJAAFlGAAAGQAAAMhJAAFsGAAAGQAAAMlJ
btf AAF5GAAAGQAAAMpJAAGFGAAAGQAAAMtJAAGQGAAAGQAAAMxJAAGgGAAAGQAAAM1JAAG0
btf GAAAGQAAAM5JAAHBGAAAGQAAAM9JAAHRGAAARgAAAABKAAAbCwAAugAAAEBKAAArDAAA
btf vAAAAABMAADeGAAAvAAAACBMAADjGAAARgAAAEBMAADwGAAAawAAAIBMAABBBgAAawAA
btf AMBMAAD8GAAALwAAAABNAAAFGQAALwAAAIBNAAANGQAAawAAAABOAAAaGQAALwAAAEBO
btf AAAiGQAALwAAAMBOAAAvGQAAvgAAAEBPAAA6GQAAwQAAAIBPAABEGQAALwAAAIBRAABQ
btf GQAAwwAAAABSAABbGQAAxAAAAEBSAABpGQAAxAAAAIBSAAB5GQAAIAAAAMBSAABNDAAA
btf MwAAAABTAABTDAAAMwAAAEBTAADSDAAAMwAAAIBTAABADAAAxQAAAMBTAADCDAAAyQAA
btf AIBUAACIGQAACQAAAABWAACWGQAARgAAAEBWAACcGQAARgAAAIBWAACjGQAAMwAAAMBW
btf AACuGQAAMwAAAABXAAC9GQAARgAAAEBXAADFGQAARgAAAIBXAAAuDQAAzwAAAMBXAABg
btf DQAA0AAAAEBaAADNGQAAJQAAAABcAADaGQAAJQAAAEBcAAAkAQAAJQAAAIBcAADkGQAA
btf 0gAAAMBcAAD5GQAA1AAAAABdAACNDQAA1gAAAIBdAAD+GQAA2QAAAMBdAAAGGgAA2gAA
btf AABeAAAOGgAARgAAAIBeAAAgGgAARgAAAMBeAAAxGgAA3AAAAABfAAA0GgAA3gAAAEBf
btf AAA6GgAA4AAAAIBfAADwDQAA4gAAAMBfAAAyDgAA5AAAAABgAABDGgAA5gAAAEBgAAB1
btf CgAA6QAAAIBgAABLGgAA6QAAAMBgAABYGgAA6QAAAABhAABkAAAA6gAAAEBhAABmGgAA
btf RgAAAABiAABwGgAAUAAAAEBiAAB8GgAAGQAAAIBiAACJGgAAPwAAAMBiAAA5DgAA7AAA
btf AABjAACUGgAA8AAAAEBjAACdGgAAGQAAAGBjAAB0DgAA8wAAAIBjAACnGgAA9QAAAABk
btf AAC4GgAAMwAAAABlAADHGgAAMwAAAEBlAADUGgAAGAAAAIBlAADfGgAAKwAAAKBlAADn
btf GgAA+AAAAMBlAADuGgAAywAAAABmAAD5GgAAawAAAIBmAAAFGwAA+gAAAMBmAAATGwAA
btf IAAAAABnAADnDgAA/AAAAEBnAAAgGwAA/gAAAIBnAAD5DgAAAAEAAMBnAAAHDwAAAgEA
btf AABoAAASDwAABAEAAEBoAAAlGwAARgAAAIBoAAA0GwAABwEAAMBoAABBGwAACAEAAABp
btf AABGGwAAGQAAAMBqAABQGwAAMwAAAABrAABeGwAAMwAAAEBrAABrGwAAMwAAAIBrAAB4
btf GwAACwEAAMBrAACFGwAADQEAAMBvAACWGwAABwAAAOBvAACuGwAADwEAAABwAAC2GwAA
btf LwAAAEBwAAC+GwAAOgAAAMBwAADFGwAAOgAAAOBwAADKGwAAEQEAAABxAADWGwAAEwEA
btf AEBxAADpGwAALwAAAIBxAAD3GwAAFQEAAAByAAAGHAAAMAAAAEByAAAXHAAAGQAAAEBz
btf AAAjHAAAFgEAAGBzAAAyHAAAGAEAAIBzAABCHAAAMAAAAMBzAABTHAAALwAAAMB0AAAe
btf EAAAGgEAAEB1AABjHAAAGwEAAIB1AABrHAAADAAAAJB1AAB1HAAAGwEAAKB1AACEHAAA
btf BwAAAMB1AACSHAAAGQAAAOB1AACjHAAAGQAAAAB2AAC4HAAABwAAACB2AADLHAAARgAA
btf AEB2AADeHAAAMwAAAIB2AADpHAAAMwAAAMB2AAACHQAAMwAAAAB3AAAYHQAAQgAAAEB3
btf AAAyEAAAHQEAAMB3AAAiHQAAHgEAAAB4AAAuHQAARgAAAEB4AABAHQAAHwEAAIB4AABV
btf HQAARgAAAEB5AAA9EAAAIQEAAIB5AABpHQAAOgAAAMB5AAByHQAAOgAAAOB5AAB7HQAA
btf RgAAAAB6AACLHQAABwAAAEB6AACSHQAABwAAAGB6AACeHQAABwAAAIB6AACvHQAABwAA
btf AKB6AAC9HQAAQgAAAMB6AADGHQAAIwEAAEB7AADOHQAAJQEAAICbAADaHQAAKAEAAMCb
btf AADkHQAAKgEAAECcAADrHQAABwAAAICcAAD2HQAABwAAAKCcAAAHHgAARgAAAMCcAAAZ
btf HgAAMwAAAACdAAAoHgAAMwAAAECdAAA/HgAABwAAAICdAABOHgAABwAAAKCdAABdHgAA
btf HgEAAMCdAABnHgAAMQAAAACeAAB4HgAACQAAAECeAACGHgAACQAAAGCeAACaHgAARgAA
btf AICeAACqHgAAGQAAAMCeAADDHgAALAEAAACfAADQHgAALgEAAECfAADWHgAAMAEAAICf
btf AADkHgAAMgEAAMCfAADqHgAAGQAAAACgAAD4HgAAGQAAACCgAADnEAAAMwEAAECgAAAK
btf HwAAQgAAAECgAAAOHwAAZwAAAMCgAAAYHwAABwAAAOCgAAArHwAAawAAAAChAAA7HwAA
btf OAEAAEChAABMHwAAOgEAAICiAABaHwAAZwAAAMCiAABpHwAABwAAAOCiAAB1HwAAIAAA
btf AACjAAB+HwAAPAEAAECjAACKHwAAPgEAAICjAAAqEQAAQAEAAMCjAACSHwAAOgAAAACk
btf AACgHwAAIAAAAECkAACqHwAAMgAAAICkAAC1HwAAMwAAAMCkAAC+HwAAMgAAAAClAAHH
btf HwAAMgAAAAGlAAHWHwAAMgAAAAKlAD7lHwAAQgAAAEClAADxHwAABwAAAMClAAD7HwAA
btf QQEAAACmAAAPIAAAQQEAAECmAAAYIAAAQgAAAICmAAAnIAAAYgEAAACoAACyAgAAAAAA
btf BwAAAAAAAAAAAAAAAmQBAAAAAAAAAAAAAmUBAAAuIAAABgAABDgAAAA2IAAAGQAAAAAA
btf AAA+IAAAZgEAAEAAAABBIAAAHgEAAIAAAABPIAAAHgEAAMAAAABYIAAAHgEAAAABAAAK
btf HwAAQgAAAEABAABmIAAAAAAACA4AAABuIAAAAAAACBkAAAB/IAAAAAAACGkBAAAAAAAA
btf AQAABAQAAACdAAAAagEAAAAAAACFIAAAAAAACGsBAACMIAAAAAAABwAAAAAAAAAAAAAA
btf Am0BAACWIAAAAAAABwAAAAAAAAAAAAAACm8BAAAAAAAAAAAAAnABAACnIAAAAAAABwAA
btf AAAAAAAAAAAAAnIBAAAAAAAAAAAAChkAAAAAAAAAAgAABQQAAACzIAAAdAEAAAAAAAC7
btf IAAAGQAAAAAAAADFIAAAAAAACDoAAADUIAAAAAAACHYBAADaIAAAAAAACAIAAADjIAAA
btf BgAABgEAAADrIAAAAAAAAP4gAAABAAAADiEAAAIAAAAfIQAAAwAAADEhAAAEAAAAQSEA
btf AAUAAABUIQAAAAAACDMAAABdIQAABQAABCgAAADFAwAABgAAAAAAAACBAQAABgAAAEAA
btf AACRAQAALAAAAIAAAACHAQAAKwAAAKAAAACVAQAALwAAAMAAAABqIQAAAAAABwAAAAAA
btf AAAAAAAAAnwBAAAAAAAAAgAABRAAAAB4IQAAkwAAAAAAAACBIQAAQgAAAAAAAAAAAAAA
btf AQAADQAAAAAAAAAAIgAAAAAAAAAAAAACfwEAAAAAAAACAAAFCAAAAIchAAAdAAAAAAAA
btf AI0hAACAAQAAAAAAAJghAAAAAAAHAAAAAAAAAAAAAAACggEAAKohAAAAAAAIGQAAAKcD
btf AAADAAAEEAAAALAhAAAYAAAAAAAAALghAACEAQAAIAAAAMEhAAAgAAAAQAAAAMkhAAAA
btf AAAHAAAAAAAAAAAAAAAKhgEAAAAAAAAAAAAChwEAABABAAAPAAAEwAAAAOIhAAAiAAAA
btf AAAAAOchAACFAQAAQAAAAO8hAAB7AQAAwAAAAP8hAACEAQAAAAIAAAgiAAAJAAAAIAIA
btf ABgiAADLAAAAQAIAAB8iAABGAAAAwAIAACciAABGAAAAAAMAADciAACIAQAAQAMAADcE
btf AABGAAAAgAMAAD0iAAA7AAAAwAMAAEQiAAAYAAAA4AMAAFMiAAAvAAAAAAQAAGIiAAB7
btf AQAAgAQAAG8iAAAgAAAAwAUAAH4iAAAAAAAHAAAAAAAAAAAAAAACigEAAAAAAAAEAAAF
btf CAAAAIMiAAAlAQAAAAAAAIoiAACLAQAAAAAAAJEiAAD0AAAAAAAAAJgiAAAZAAAAAAAA
btf AKIiAAAAAAAHAAAAAAAAAAAAAAACjQEAALoiAAAAAAAHAAAAAAAAAAAAAAACjwEAAM0i
btf AAAAAAAHAAAAAAAAAAAAAAACkQEAAB4BAAA5AAAEcAIAANsiAABoAQAAAAAAAOIiAAAO
btf AAAAEAAAAOwiAADwAAAAIAAAAPIiAABsAQAAQAAAAPgiAAAZAAAAYAAAAAAjAABuAQAA
btf gAAAAAYjAABuAQAAwAAAABQjAABxAQAAAAEAABkjAABzAQAAQAEAAB4jAAAfAAAAgAEA
btf ACgjAAAgAAAAwAEAADMjAABGAAAAAAIAAAAAAAB1AQAAQAIAADkjAAB3AQAAYAIAAEAj
btf AAA2AAAAgAIAAEcjAAB4AQAAwAIAAFMjAAB4AQAAAAMAAF8jAAB4AQAAQAMAAGsjAAA6
btf AAAAgAMAAHgjAAA6AAAAoAMAAIUjAAA6AAAAwAMAAJIjAAA6AAAA4AMAAJ8jAAAYAAAA
btf AAQAAKYjAAAOAAAAIAQAAK4jAAAMAAAAMAQAALgjAAB5AQAAOAQAAMUjAAB6AQAAQAQA
btf AM4jAAA6AAAAgAQAANYjAAB7AQAAwAQAAN4jAABGAAAAAAYAAOsjAABGAAAAQAYAAP0j
btf AADAAAAAgAYAAAQkAAAvAAAAAAcAAA4kAAB9AQAAgAcAABMkAAAHAAAAwAcAACMkAAAQ
btf AAAA4AcAADUkAAAQAAAA8AcAAEYkAAAvAAAAAAgAAEwkAAAvAAAAgAgAAFYkAAAvAAAA
btf AAkAAAAAAAB+AQAAgAkAAGAkAAAFAAAAAAoAAGokAAAFAAAAQAoAAHUkAAAJAAAAgAoA
btf AH0kAAAJAAAAoAoAAIkkAAAJAAAAwAoAAJYkAAAJAAAA4AoAAAAAAACBAQAAAAsAAKIk
btf AACDAQAAQAsAAKokAACJAQAAgAsAALEkAAAvAAAAgBEAAAAAAACMAQAAABIAALskAAA5
btf AAAAQBIAAMskAACOAQAAgBIAANwkAACQAQAAwBIAAOkkAACSAQAAABMAAPckAAAgAAAA
btf QBMAAAElAAADAAAE0AAAALICAABLAAAAAAAAAA4lAAAqAAAAwAUAAHUfAAAgAAAAQAYA
btf AAAAAAAIAAAEMAAAABglAABrAAAAAAAAACUlAAAHAAAAQAAAADMlAAAHAAAAYAAAAD4l
btf AAAzAAAAgAAAAEklAABGAAAAwAAAAFYlAAAgAAAAAAEAAGglAAAQAAAAQAEAAHglAABN
btf AAAAUAEAAAAAAAAAAAADAAAAAAwAAAAHAAAAQAAAAAAAAAACAAAFQAAAAAAAAACVAQAA
btf AAAAAIwlAACWAQAAAAAAAJAlAAABAAAEQAAAAAAAAACXAQAAAAAAAJklAAACAAAEGAAA
btf AFkMAAAYAAAAAAAAAKklAAAvAAAAQAAAAK4lAAAAAAAImQEAAC4gAAAAAAAHAAAAAAAA
btf AAAAAAACmwEAAAAAAAAAAAADAAAAAGUBAAAHAAAAQAAAANUNAAALAAAEwAIAAMUDAAAJ
btf AAAAAAAAAMAlAABNAAAAIAAAANMlAACaAQAAQAAAAN8lAACcAQAAAAEAAOMlAABnAQAA
btf QAEAAOklAAAYAAAAAAQAAPMlAAAZAAAAIAQAAPslAADnAAAAQAQAAA4mAADnAAAAgAQA
btf ABwmAADnAAAAwAQAAC8mAACdAQAAAAUAAAAAAAACAAAEEAAAADgmAAAgAAAAAAAAAEEm
btf AAAZAAAAQAAAAAAAAAACAAAFEAAAAE0mAAAvAAAAAAAAAAAAAACfAQAAAAAAAAAAAAAB
btf AAAECAAAAJ0AAABGAAAAAAAAAFEmAAAAAAAIoQEAAAAAAAACAAAFCAAAAF0mAAAgAAAA
btf AAAAAGUmAACiAQAAAAAAAAAAAAAIAAAEQAAAADcEAABGAAAAAAAAAAAAAACgAQAAQAAA
btf AGomAAAfAAAAwAAAAHImAABGAAAAAAEAAAAAAACjAQAAQAEAAHgmAAAJAAAAgAEAAIIm
btf AAAJAAAAoAEAAIwmAABGAAAAwAEAAAAAAAAEAAAFEAAAAE0mAAAvAAAAAAAAAAAAAACf
btf AQAAAAAAAJcmAAAvAAAAAAAAAKImAAAvAAAAAAAAAAAAAAACAAAFCAAAAHImAABGAAAA
btf AAAAAKsmAABGAAAAAAAAAAAAAAAEAAAEKAAAAAAAAAClAQAAAAAAAGomAAAfAAAAgAAA
btf AAAAAACmAQAAwAAAAF0mAABGAAAAAAEAALEmAAAAAAAHAAAAAAAAAAAAAAACqAEAAAAA
btf AAAFAAAEKAAAALsmAABGAAAAAAAAAMQmAACpAQAAQAAAAMcmAABGAAAAgAAAANcmAABG
btf AAAAwAAAAOAmAAAGAAAAAAEAAAAAAAABAAAECAAAAO0mAABGAAAAAAAAAPsmAAAAAAAH
btf AAAAAAAAAAAAAAACrAEAAAAAAAACAAAEEAAAAAcnAACtAQAAAAAAAA0nAAAgAAAAQAAA
btf AAAAAAAFAAAFKAAAAAAAAACnAQAAAAAAAAAAAACqAQAAAAAAAAAAAACrAQAAAAAAAAAA
btf AACuAQAAAAAAABMCAABCAAAAAAAAAAAAAAACAAAFBAAAAB4nAAAZAAAAAAAAAHgmAAAJ
btf AAAAAAAAAJ4QAAAFAAAEQAAAADcEAABGAAAAAAAAAAAAAACvAQAAQAAAAAAAAACwAQAA
btf gAEAAIImAAAJAAAAoAEAAIwmAABGAAAAwAEAAAAAAAACAAAFQAAAAAAAAACkAQAAAAAA
btf AJ4QAACxAQAAAAAAAAAAAAAHAAAEKAAAACgnAABGAAAAAAAAADEnAABGAAAAQAAAADkn
btf AAAJAAAAgAAAAEknAAAJAAAAoAAAAFonAAAJAAAAwAAAAGsnAAAJAAAA4AAAAHUnAAAZ
btf AAAAAAEAAAAAAAACAAAFQAAAAAAAAACzAQAAAAAAAIUnAACxAQAAAAAAAAAAAAADAAAE
btf IAAAAI4nAABGAAAAAAAAAJcnAABGAAAAQAAAAJ8nAAAvAAAAgAAAAAAAAAACAAAFQAAA
btf AAAAAAC1AQAAAAAAAK4nAACxAQAAAAAAAAAAAAAGAAAEMAAAALcnAABGAAAAAAAAAMAn
btf AABGAAAAQAAAAMgnAAAgAAAAgAAAANknAAAgAAAAwAAAAOknAAAgAAAAAAEAAP4nAAAg
btf AAAAQAEAAAAAAAACAAAFQAAAAAAAAAC3AQAAAAAAABAoAACxAQAAAAAAABkoAAAEAAAE
btf AAEAAAAAAACyAQAAAAAAAAAAAAC0AQAAAAIAAAAAAAC2AQAAAAQAAAAAAAC4AQAAAAYA
btf AB8oAAAAAAAHAAAAAAAAAAAAAAACugEAAAAAAAACAAANAAAAAAAAAAC7AQAAAAAAAKQA
btf AAAAAAAAAAAAArwBAAAlKAAAAAAABwAAAAAAAAAAAAAAAr4BAAA1KAAAAAAACKQAAABF
btf KAAAAAAACMABAABWKAAAAAAACMEBAAAAAAAAAQAADcIBAAAAAAAAIAAAAAAAAAAAAAAC
btf wwEAAAAAAAACAAAFCAAAAF4oAAC/AQAAAAAAAGcoAADEAQAAAAAAAB8oAAAHAAAEMAAA
btf AHQoAABlAQAAAAAAAHwoAAA2AAAAQAAAAIMoAAC9AQAAgAAAAF0mAAAgAAAAwAAAAI8o
btf AAAHAAAAAAEAAJgoAAAQAAAAIAEAAAAAAADFAQAAQAEAAAAAAAABAAAECAAAAJ0AAAAz
btf AAAAAAAAAKIoAAAAAAAIxwEAAK8oAAAAAAAHAAAAAAAAAAAAAAACyQEAALsoAAAAAAAH
btf AAAAAAAAAAAAAAACywEAAMooAAAAAAAHAAAAAAAAAAAAAAACzQEAANIoAAAAAAAHAAAA
btf AAAAAAAAAAACzwEAAAAAAAACAAAFEAAAAN0oAAAHAAAAAAAAAAofAABCAAAAAAAAACQB
btf AAAaAAAEuAAAAJ8UAAAGAAAAAAAAAOUoAADwAAAAQAAAAOkoAABsAQAAYAAAAO0oAADw
btf AAAAgAAAAPIoAABsAQAAoAAAAPcoAADwAAAAwAAAAPwoAABsAQAA4AAAAAEpAADwAAAA
btf AAEAAAcpAABsAQAAIAEAAA0pAAAZAAAAQAEAABgpAADIAQAAgAEAACgpAADIAQAAwAEA
btf ADYpAADIAQAAAAIAAEQpAADIAQAAQAIAAE0pAADIAQAAgAIAAFkpAAAKAAAAwAIAAGUp
btf AADSAAAAAAMAAHUpAADSAAAAQAMAAIUpAADSAAAAgAMAAJQpAADSAAAAwAMAAHUfAAAg
btf AAAAAAQAAKUpAADKAQAAQAQAAKopAADMAQAAgAQAAMooAADOAQAAwAQAANIoAADQAQAA
btf AAUAAAAAAADRAQAAQAUAALIpAAADAACECAAAALopAAAzAAAAAAAAEL0pAAAzAAAAEAAA
btf AsApAAAzAAAAEgAAAQAAAAADAAAFCAAAALopAAAQAAAAAAAAAMQpAAAzAAAAAAAAALIp
btf AADTAQAAAAAAAMgpAAAKAACECAAAANApAAAzAAAAAAAAENMpAAAzAAAAEAAAAdcpAAAz
btf AAAAEQAAAd8pAAAzAAAAEgAAAeMpAAAzAAAAIAAACMMLAAAzAAAAMAAABOopAAAzAAAA
btf OAAAAfIpAAAzAAAAOQAAAfUpAAAzAAAAOgAAAfwpAAAzAAAAPAAABAAAAAADAAAFCAAA
btf ANApAAAQAAAAAAAAAAQqAAAzAAAAAAAAAMgpAADVAQAAAAAAAAgqAAAVAAAEqAAAABAq
btf AABGAAAAAAAAABQqAABGAAAAQAAAABgqAABGAAAAgAAAABwqAABGAAAAwAAAACAqAABG
btf AAAAAAEAACMqAABGAAAAQAEAACYqAABGAAAAgAEAACoqAABGAAAAwAEAAC4qAABGAAAA
btf AAIAADEqAABGAAAAQAIAADQqAABGAAAAgAIAADcqAABGAAAAwAIAADoqAABGAAAAAAMA
btf AD0qAABGAAAAQAMAAEAqAABGAAAAgAMAAEMqAABGAAAAwAMAAEsqAABGAAAAAAQAAAAA
btf AADUAQAAQAQAADcEAABGAAAAgAQAAO0TAABGAAAAwAQAAAAAAADWAQAAAAUAAE4qAAAA
btf AAAHAAAAAAAAAAAAAAAC2AEAAF8qAAAAAAAHAAAAAAAAAAAAAAAK2gEAAAAAAAAAAAAC
btf 2wEAAHAqAAAAAAAHAAAAAAAAAAAAAAAK3QEAAAAAAAAAAAAC3gEAAIEqAAAAAAAHAAAA
btf AAAAAAAAAAAK4AEAAAAAAAAAAAAC4QEAAI4qAAAAAAAHAAAAAAAAAAAAAAAK4wEAAAAA
btf AAAAAAAC5AEAAKAqAAAAAAAHAAAAAAAAAAAAAAAK5gEAAAAAAAAAAAAC5wEAAAAAAAAA
btf AAAK6AEAAAAAAAAAAAAC6QEAAK4qAAAAAAAHAAAAAAAAAAAAAAAK6wEAAAAAAAAAAAAC
btf 7AEAAMEqAAAAAAAHAAAAAAAAAAAAAAAC7gEAANEqAAAAAAAHAAAAAAAAAAAAAAAK8AEA
btf AAAAAAAAAAAC8QEAAOUqAAAAAAAHAAAAAAAAAAAAAAAC8wEAAPEqAAAAAAAHAAAAAAAA
btf AAAAAAAC9QEAAP8qAAABAAAECAAAAFgKAAD2AQAAAAAAAA0rAAAAAAAHAAAAAAAAAAAA
btf AAAC+AEAABorAAAAAAAHAAAAAAAAAAAAAAAC+gEAACsrAAAAAAAHAAAAAAAAAAAAAAAC
btf /AEAAAAAAAAAAAADAAAAACIAAAAHAAAAAwAAADQrAAAAAAAHAAAAAAAAAAAAAAAC/wEA
btf AEYrAAAAAAAIAQAAAE4rAAAJAAAESAAAAFkrAAAAAgAAAAAAAGQrAAAHAAAAQAAAAG8r
btf AAAvAAAAgAAAAH4rAABGAAAAAAEAAIgrAAAZAAAAQAEAAJMrAAAZAAAAYAEAAJ4rAAAB
btf AgAAgAEAALArAAABAgAAwAEAAMIrAAAgAAAAAAIAAAAAAAAAAAADAAAAAAICAAAHAAAA
btf AwAAAMsrAAAAAAAHAAAAAAAAAAAAAAAKBAIAAAAAAAAAAAACBQIAAAAAAAAAAAADAAAA
btf AAYCAAAHAAAAAwAAANwrAAAFAAAEOAEAADcEAAAZAAAAAAAAAOcrAAB7AQAAQAAAADQa
btf AAD+AQAAgAEAAK4SAAADAgAAQAIAAPArAAAHAgAAAAkAAPQrAAAEAAAEMAAAAP0rAAAH
btf AAAAAAAAAAYsAAAHAAAAIAAAAA8sAACaAQAAQAAAABcsAABCAAAAAAEAAAAAAAAAAAAC
btf GQAAAB8sAAABAAAECAAAACcsAABrAAAAAAAAACwsAAAFAAAEYAAAAEAsAAAJAgAAAAAA
btf AEQsAAAKAgAAgAEAAE8sAAALAgAAwAEAAFYsAACaAQAAAAIAAF4sAAAJAAAAwAIAAAAA
btf AAAAAAADAAAAAAwCAAAHAAAAAwAAAGQsAAAEAAAEMAEAAGUYAAAOAAAAAAAAAG8sAAAH
btf AAAAIAAAAH0sAAAHAAAAQAAAAIssAAANAgAAgAAAAJIsAAAAAAAHAAAAAAAAAAAAAAAC
btf DwIAAAAAAAAAAAADAAAAANMAAAAHAAAAIAAAAAAAAAAAAAADAAAAAAsAAAAHAAAAEAAA
btf AAAAAAABAAAEEAAAAKIKAAASAgAAAAAAAKMsAAAAAAAIEwIAAAAAAAAAAAADAAAAANMA
btf AAAHAAAAJQAAAAAAAAAAAAAK0wAAAAAAAAAAAAACFgIAAKosAAAAAAAHAAAAAAAAAAAA
btf AAAKGAIAAAAAAAAAAAACGQIAALwsAAAAAAAHAAAAAAAAAAAAAAACGwIAAMUsAAAAAAAH
btf AAAAAAAAAAAAAAACHQIAANYsAAAAAAAHAAAAAAAAAAAAAAACHwIAAOQsAAAFAAAEMAAA
btf AMEGAAAgAgAAAAAAAC0OAAAvAAAAQAAAAO0sAAAHAAAAwAAAAPksAABNAAAA4AAAAAUt
btf AACFAQAAAAEAAAgtAAAAAAAHAAAAAAAAAAAAAAACIgIAAAAAAAABAAANAAAAAAAAAAAj
btf AgAAAAAAAAAAAAIkAgAAFC0AAAAAAAglAgAACC0AAAMAAAQgAAAAIC0AAAYAAAAAAAAA
btf /BAAAC8AAABAAAAAIQIAACYCAADAAAAApyAAAEIAAASABQAAJS0AAC8AAAAAAAAALC0A
btf AHcBAACAAAAAMi0AAAoAAACgAAAAQy0AAEYAAADAAAAATy0AADYAAAAAAQAAWi0AANkB
btf AABAAQAAYS0AANwBAACAAQAAZi0AAN8BAADAAQAAbC0AAOIBAAAAAgAAcy0AAOUBAABA
btf AgAAfy0AAEYAAACAAgAAhy0AAEYAAADAAgAAkC0AAEYAAAAAAwAAmC0AACkAAABAAwAA
btf ny0AAHsBAACAAwAAqC0AAAcAAADABAAAsC0AAAkAAADgBAAAuS0AACAAAAAABQAAxC0A
btf AOoBAABABQAAzC0AAO0BAACABQAA0i0AAO8BAADABQAA4C0AAPIBAAAABgAA5i0AAPQB
btf AABABgAA8S0AAA8AAACABgAAAi4AAPcBAADABgAACi4AAC8AAAAABwAAEy4AAPkBAACA
btf BwAAGi4AAGUBAADABwAAJi4AAPsBAAAACAAALC4AAP0BAABACAAAMi4AAMAAAACACAAA
btf Pi4AABkAAAAACQAATC4AAAgCAABACQAAVC4AAA4CAAAAEwAAXi4AACAAAACAHAAAaC4A
btf ADoAAADAHAAAdC4AAHgBAAAAHQAAfy4AAHgBAABAHQAAii4AADoAAACAHQAAmi4AABAC
btf AADAHQAAqi4AABECAAAAHgAAry4AABQCAAAAHwAAti4AAAwAAACAHwAAwS4AABUCAACI
btf HwAAzi4AABkAAADAIAAA2i4AADAAAAAAIQAA7S4AABcCAAAAIgAA9y4AABoCAABAIgAA
btf /i4AABwCAACAIgAABy8AAAYAAADAIgAAFi8AAAcAAAAAIwAAKS8AADsAAAAgIwAAMi8A
btf AB4CAABAIwAAQC8AAJMAAACAIwAARy8AAMwBAADAIwAAUS8AACECAAAAJAAAXi8AACEC
btf AACAJQAACh8AAEIAAAAAJwAAai8AACcCAACAJwAAdy8AADAAAACAKAAAgy8AAAcAAACA
btf KQAAkS8AABgAAAAAKgAAoy8AAC8AAABAKgAArC8AABgAAADAKgAAwC8AAC8AAAAAKwAA
btf zC8AAAkAAACAKwAA3y8AAAAAAAcAAAAAAAAAAAAAAAIpAgAAAAAAAAEAAA0AAAAAAAAA
btf ACoCAAAAAAAAAAAAAisCAADnLwAAAAAACCwCAADkLAAAAAAABwAAAAAAAAAAAAAAAi4C
btf AAD4LwAACgAABDgAAAAFLQAAXwAAAAAAAAABMAAARgAAAEAAAAAKMAAACgAAAIAAAAAT
btf MAAACgAAAIgAAAAbMAAACgAAAJAAAAAlMAAACgAAAJgAAADfLwAAKgIAAMAAAAAsMAAA
btf KgIAAAABAAA1MAAALQIAAEABAAA/MAAALwIAAIABAABGMAAAAAAABwAAAAAAAAAAAAAA
btf AjECAABPMAAAAwAABBgAAABZDAAAGAAAAAAAAABbMAAAMgIAAEAAAABhMAAAOgAAAIAA
btf AABnMAAAAAAABwAAAAAAAAAAAAAAAjQCAABuMAAAAAAACBkAAADSAQAAAAAACAEAAADi
btf AQAAAAAACDcCAAAAAAAAAwAADTgCAAAAAAAAZQEAAAAAAAA4AgAAAAAAAAcAAAAAAAAA
btf AAAAAjkCAABPAwAAAAAACEYAAABgAwAAAAAACDsCAABwAwAAAAAACDwCAAAAAAAAAAAA
btf AjgCAAAAAAAABAAADcIBAAAAAAAAZQEAAAAAAAD0AAAAAAAAAD0CAAAAAAAAPgIAAAAA
btf AAAAAAACPwIAAAAAAAAEAAANwgEAAAAAAABlAQAAAAAAABcCAAAAAAAAPQIAAAAAAAA+
btf AgAAAAAAAAAAAAJBAgAA+QMAAAAAAAcAAAAAAAAAAAAAAAJDAgAAAAAAAAIAAA3CAQAA
btf AAAAALsBAAAAAAAARAIAAAAAAAAAAAACRQIAAHowAAAAAAAHAAAAAAAAAAAAAAACRwIA
btf AAAAAAADAAANBwAAAAAAAAC7AQAAAAAAAEgCAAAAAAAAGQAAAAAAAAAAAAACSQIAAIgw
btf AAAAAAAHAAAAAAAAAAAAAAACSwIAAAAAAAACAAANBwAAAAAAAABlAQAAAAAAAEwCAAAA
btf AAAAAAAAAk0CAACUMAAAAAAACBkAAACdMAAAAAAABwAAAAAAAAAAAAAAAlACAAAAAAAA
btf AgAADU8CAAAAAAAAZQEAAAAAAABRAgAAAAAAAAAAAAJSAgAAAAAAAAMAAA2kAAAAAAAA
btf AGUBAAAAAAAAGQAAAAAAAABGAAAAAAAAAAAAAAJUAgAArzAAAAAAAAcAAAAAAAAAAAAA
btf AAJWAgAAAAAAAAIAAA0HAAAAAAAAAGUBAAAAAAAAVwIAAAAAAAAAAAACWAIAAAAAAAAC
btf AAANBwAAAAAAAAAiAAAAAAAAAGUBAAAAAAAAAAAAAloCAAC+MAAAAAAACCAAAAAAAAAA
btf AgAADQcAAAAAAAAAZQEAAAAAAABcAgAAAAAAAAAAAAJdAgAAAAAAAAQAAA0HAAAAAAAA
btf AGUBAAAAAAAAOAIAAAAAAAA4AgAAAAAAAAcAAAAAAAAAAAAAAl8CAAAAAAAAAwAADQcA
btf AAAAAAAABwAAAAAAAABlAQAAAAAAAAcAAAAAAAAAAAAAAmECAADpJQAAAAAABwAAAAAA
btf AAAAAAAAAmMCAAAAAAAAAwAADQcAAAAAAAAAZQEAAAAAAAAHAAAAAAAAAGQCAAAAAAAA
btf AAAAAmUCAAAAAAAABQAADUYAAAAAAAAAZQEAAAAAAABGAAAAAAAAAEYAAAAAAAAARgAA
btf AAAAAABGAAAAAAAAAAAAAAJnAgAAAAAAAAEAAA0HAAAAAAAAAAcAAAAAAAAAAAAAAmkC
btf AAAAAAAABQAADcIBAAAAAAAAJQEAAAAAAABlAQAAAAAAAD4CAAAAAAAAPQIAAAAAAAAZ
btf AAAAAAAAAAAAAAJrAgAAAAAAAAUAAA3CAQAAAAAAAGUBAAAAAAAAPgIAAAAAAAAlAQAA
btf AAAAAD0CAAAAAAAAGQAAAAAAAAAAAAACbQIAAAAAAAABAAANAAAAAAAAAABlAQAAAAAA
btf AAAAAAJvAgAAyTAAAAAAAAcAAAAAAAAAAAAAAAJxAgAAAAAAAAAAAAJyAgAAAAAAAAAA
btf AAIgAAAAAAAAAAQAAA0HAAAAAAAAAGUBAAAAAAAABwAAAAAAAABzAgAAAAAAAHQCAAAA
btf AAAAAAAAAnUCAAAAAAAABAAADaQAAAAAAAAAZQEAAAAAAAAHAAAAAAAAADgCAAAAAAAA
btf OAIAAAAAAAAAAAACdwIAANQwAAAAAAAHAAAAAAAAAAAAAAACeQIAAAAAAAACAAANAAAA
btf AAAAAAB6AgAAAAAAAGUBAAAAAAAAAAAAAnsCAAAAAAAABgAADcIBAAAAAAAAZQEAAAAA
btf AAA4AgAAAAAAAGUBAAAAAAAAOAIAAAAAAAA9AgAAAAAAABkAAAAAAAAAAAAAAn0CAAAA
btf AAAABgAADTgCAAAAAAAAZQEAAAAAAAA4AgAAAAAAAGUBAAAAAAAAOAIAAAAAAAA4AgAA
btf AAAAABkAAAAAAAAAAAAAAn8CAADdMAAAAAAABwAAAAAAAAAAAAAAAoECAAAAAAAAAgAA
btf DQcAAAAAAAAAggIAAAAAAAAZAAAAAAAAAAAAAAKDAgAAAAAAAAMAAA0HAAAAAAAAAIIC
btf AAAAAAAASAIAAAAAAAAZAAAAAAAAAAAAAAKFAgAAAAEAACEAAAQIAQAAgQEAADUCAAAA
btf AAAA6jAAADYCAABAAAAA9DAAADoCAACAAAAA+zAAAEACAADAAAAAADEAAEICAAAAAQAA
btf BjEAAEYCAABAAQAAEDEAAEYCAACAAQAAGzEAAEoCAADAAQAAIjEAAE4CAAAAAgAABAwA
btf AFMCAABAAgAAMTEAAFUCAACAAgAAQDEAAFUCAADAAgAATTEAAFkCAAAAAwAAUjEAAFsC
btf AABAAwAAVzEAAF4CAACAAwAAXTEAAFsCAADAAwAAZTEAAGACAAAABAAAazEAAGICAABA
btf BAAAWQwAAGYCAACABAAAcjEAAGgCAADABAAAhDEAAGoCAAAABQAAkDEAAGYCAABABQAA
btf ljEAAGwCAACABQAAozEAAG4CAADABQAArzEAAHACAAAABgAAujEAAHYCAABABgAAwzEA
btf AHgCAACABgAAzTEAAHwCAADABgAA2TEAAH4CAAAABwAA6TEAAIACAABABwAA+jEAAGAC
btf AACABwAAAjIAAIQCAADABwAADDIAAIYCAAAACAAAHTIAAAEAAAQEAAAAIjIAAGcAAAAA
btf AAAAKzIAAAMAAAYEAAAAMzIAAAAAAAA6MgAAAQAAAEQyAAACAAAAUDIAAAIAAAQIAAAA
btf xQMAAIgCAAAAAAAAKzIAAIkCAAAgAAAAXjIAAAAAAAcAAAAAAAAAAAAAAAKLAgAAZzIA
btf AAAAAAcAAAAAAAAAAAAAAAKNAgAAAAAAAAAAAAMAAAAAjgIAAAcAAAAAAAAARjAAAAkA
btf AARQAAAAxQMAAIoCAAAAAAAAwQYAAG8AAABAAAAACh8AAEIAAAAAAQAAcjIAAIwCAACA
btf AQAAeDIAAPQAAADAAQAANwQAAKQAAAAAAgAAfjIAADoAAABAAgAAVwIAAAcAAABgAgAA
btf hDIAAI8CAACAAgAAAAAAAAAAAAL2AQAA8SoAAAIAAAQQAAAAcQEAAPYBAAAAAAAALwwA
btf AJECAABAAAAAAAAAAAIAAAQIAAAAiDIAADoAAAAAAAAAuw4AADoAAAAgAAAAAAAAAAIA
btf AAUIAAAAAAAAAJMCAAAAAAAAjTIAADMAAAAAAAAAAAAAAAAAAAoKAAAAAAAAAAAAAAKV
btf AgAAljIAAAIAAAQQAAAAAAAAAJQCAAAAAAAAmzIAAJYCAABAAAAAAAAAAAAAAAMAAAAA
btf CgAAAAcAAAAoAAAAAAAAAAIAAAQIAAAAWQwAABgAAAAAAAAAxQMAAAcAAAAgAAAAAAAA
btf AAIAAAUIAAAAoDIAADIAAAAAAAAAAAAAAJkCAAAAAAAAqzIAAAEAAAQIAAAAAAAAAJoC
btf AAAAAAAAmSUAAAAAAAcAAAAAriUAAAAAAAicAgAAAAAAAAAAAAKdAgAAAAAAAAIAAAUQ
btf AAAAszIAAC8AAAAAAAAAuTIAAJ4CAAAAAAAAAAAAAAMAAAUQAAAAwDIAAMAAAAAAAAAA
btf yDIAAJICAAAAAAAA2TIAAEIAAAAAAAAAMgEAABAAAATAAAAA3zIAABkAAAAAAAAA5zIA
btf AA0BAAAgAAAA7TIAAJICAABAAAAA9DIAACkAAADAAAAA/TIAAJcCAAAAAQAABDMAACIA
btf AACAAQAADDMAAJgCAADAAQAAFDMAABoCAAAAAwAAGTMAAHMBAABAAwAAHjMAAEYAAACA
btf AwAAJTMAACAAAADAAwAALjMAAJsCAAAABAAAAAAAAJ8CAABABAAAODMAAMAAAADABAAA
btf PjMAAJMAAABABQAASTMAAKACAACABQAATTMAAA0AAAQ0AAAAYTAAADoAAAAAAAAAVjMA
btf ADoAAAAgAAAAWzMAADoAAABAAAAAYzMAADoAAABgAAAAaDMAADoAAACAAAAAbTMAADoA
btf AACgAAAAdjMAADoAAADAAAAAfTMAADoAAADgAAAAgzMAADoAAAAAAQAAiTMAADoAAAAg
btf AQAAjjMAADoAAABAAQAAlTMAADoAAABgAQAAWzAAADoAAACAAQAAmTMAAAcAAAQgAAAA
btf WQwAACsAAAAAAAAAqTMAAAcAAAAgAAAAsjMAAAcAAABAAAAAuDMAAAcAAABgAAAAwDMA
btf AAcAAACAAAAANwQAABkAAACgAAAAxzMAAEYAAADAAAAAAAAAAAAAAAMAAAAA0wAAAAcA
btf AAAACAAAAAAAAAAAAAMAAAAA0wAAAAcAAAAABAAAzTMAAAIAAAQADAAA3DMAAKQCAAAA
btf AAAA4zMAAKUCAAAAQAAA7jMAAAQAAARIDAAA+zMAAAUAAAAAAAAA/zMAAKMCAABAAAAA
btf WQwAADAAAABAAQAAAjQAAKYCAABAAgAAAGxvbmcgbG9uZyBpbnQAX19zNjQAczY0AGNv
btf dW50ZXIAYXRvbWljNjRfdABhdG9taWNfbG9uZ190AGludABhdG9taWNfdAB1bnNpZ25l
btf ZCBjaGFyAF9fdTgAdTgAbG9ja2VkAHBlbmRpbmcAc2hvcnQgdW5zaWduZWQgaW50AF9f
btf dTE2AHUxNgBsb2NrZWRfcGVuZGluZwB0YWlsAHZhbABxc3BpbmxvY2sAYXJjaF9zcGlu
btf bG9ja190AHJhd19zcGlubG9jawByYXdfbG9jawBybG9jawBzcGlubG9jawBzcGlubG9j
btf a190AHVuc2lnbmVkIGludABmbW9kZV90AGZpbGVfb3BlcmF0aW9ucwBhZGRyZXNzX3Nw
btf YWNlAGlub2RlAGNyZWQAdmZzbW91bnQAZGVudHJ5AHBhdGgAbW50AHJhd19zcGlubG9j
btf a190AG9wdGltaXN0aWNfc3Bpbl9xdWV1ZQBsaXN0X2hlYWQAbmV4dABwcmV2AG11dGV4
btf AG93bmVyAHdhaXRfbG9jawBvc3EAd2FpdF9saXN0AGxvbmcgbG9uZyB1bnNpZ25lZCBp
btf bnQAX191NjQAdTY0AGZfcG9zX2xvY2sAZl9waXBlAF9fa2VybmVsX2xvZmZfdABsb2Zm
btf X3QAZm93bl9zdHJ1Y3QAX191MzIAdTMyAGVycnNlcV90AGhsaXN0X2hlYWQAY2FsbGJh
btf Y2tfaGVhZABmdW5jAGxsaXN0X25vZGUAbG9uZyB1bnNpZ25lZCBpbnQAZmlsZV9yYV9z
btf dGF0ZQBzdGFydABzaXplAGFzeW5jX3NpemUAcmFfcGFnZXMAbW1hcF9taXNzAHByZXZf
btf cG9zAHYAZnJlZXB0cl90AGZfdGFza193b3JrAGZfbGxpc3QAZl9yYQBmX2ZyZWVwdHIA
btf ZmlsZQBmX2NvdW50AGZfbG9jawBmX21vZGUAZl9vcABmX21hcHBpbmcAcHJpdmF0ZV9k
btf YXRhAGZfaW5vZGUAZl9mbGFncwBmX2lvY2JfZmxhZ3MAZl9jcmVkAGZfcGF0aABmX3Bv
btf cwBmX3NlY3VyaXR5AGZfb3duZXIAZl93Yl9lcnIAZl9zYl9lcnIAZl9lcABfQm9vbABi
btf b29sAF9fa2VybmVsX3Vsb25nX3QAX19rZXJuZWxfc2l6ZV90AHNpemVfdABpb3ZlYwBp
btf b3ZfYmFzZQBpb3ZfbGVuAGt2ZWMAYmlvX3ZlYwBmb2xpb19xdWV1ZQB4YXJyYXkAX19p
btf b3YAYnZlYwBmb2xpb3EAdWJ1ZgBjb3VudABfX3VidWZfaW92ZWMAbnJfc2VncwBmb2xp
btf b3Ffc2xvdAB4YXJyYXlfc3RhcnQAaW92X2l0ZXIAaXRlcl90eXBlAG5vZmF1bHQAZGF0
btf YV9zb3VyY2UAaW92X29mZnNldAB0aHJlYWRfaW5mbwBmbGFncwBzeXNjYWxsX3dvcmsA
btf c3RhdHVzAGNwdQByZWZjb3VudF9zdHJ1Y3QAcmVmcwByZWZjb3VudF90AHVfZmxhZ3MA
btf YV9mbGFncwBfX2NhbGxfc2luZ2xlX25vZGUAbGxpc3QAc3JjAGRzdAB0YXNrX3N0cnVj
btf dABsb2FkX3dlaWdodAB3ZWlnaHQAaW52X3dlaWdodAByYl9ub2RlAF9fcmJfcGFyZW50
btf X2NvbG9yAHJiX3JpZ2h0AHJiX2xlZnQAc2NoZWRfZW50aXR5AGNmc19ycQBzY2hlZF9h
btf dmcAbGFzdF91cGRhdGVfdGltZQBsb2FkX3N1bQBydW5uYWJsZV9zdW0AdXRpbF9zdW0A
btf cGVyaW9kX2NvbnRyaWIAbG9hZF9hdmcAcnVubmFibGVfYXZnAHV0aWxfYXZnAHV0aWxf
btf ZXN0AGxvYWQAcnVuX25vZGUAZGVhZGxpbmUAbWluX3ZydW50aW1lAG1pbl9zbGljZQBn
btf cm91cF9ub2RlAG9uX3JxAHNjaGVkX2RlbGF5ZWQAcmVsX2RlYWRsaW5lAGN1c3RvbV9z
btf bGljZQBleGVjX3N0YXJ0AHN1bV9leGVjX3J1bnRpbWUAcHJldl9zdW1fZXhlY19ydW50
btf aW1lAHZydW50aW1lAHZsYWcAc2xpY2UAbnJfbWlncmF0aW9ucwBkZXB0aABwYXJlbnQA
btf bXlfcQBydW5uYWJsZV93ZWlnaHQAYXZnAHNjaGVkX3J0X2VudGl0eQBydW5fbGlzdAB0
btf aW1lb3V0AHdhdGNoZG9nX3N0YW1wAHRpbWVfc2xpY2UAb25fbGlzdABiYWNrAGt0aW1l
btf X3QAdGltZXJxdWV1ZV9ub2RlAG5vZGUAZXhwaXJlcwBocnRpbWVyX3Jlc3RhcnQASFJU
btf SU1FUl9OT1JFU1RBUlQASFJUSU1FUl9SRVNUQVJUAGhydGltZXIAaHJ0aW1lcl9jbG9j
btf a19iYXNlAF9zb2Z0ZXhwaXJlcwBmdW5jdGlvbgBiYXNlAHN0YXRlAGlzX3JlbABpc19z
btf b2Z0AGlzX2hhcmQAcnEAc2NoZWRfZGxfZW50aXR5AGRsX3NlcnZlcl9waWNrX2YAZGxf
btf cnVudGltZQBkbF9kZWFkbGluZQBkbF9wZXJpb2QAZGxfYncAZGxfZGVuc2l0eQBydW50
btf aW1lAGRsX3Rocm90dGxlZABkbF95aWVsZGVkAGRsX25vbl9jb250ZW5kaW5nAGRsX292
btf ZXJydW4AZGxfc2VydmVyAGRsX3NlcnZlcl9hY3RpdmUAZGxfZGVmZXIAZGxfZGVmZXJf
btf YXJtZWQAZGxfZGVmZXJfcnVubmluZwBkbF9kZWZlcl9pZGxlAGRsX3RpbWVyAGluYWN0
btf aXZlX3RpbWVyAHNlcnZlcl9waWNrX3Rhc2sAcGlfc2UAc2NoZWRfY2xhc3MAdGFza19n
btf cm91cABzY2hlZF9zdGF0aXN0aWNzAHdhaXRfc3RhcnQAd2FpdF9tYXgAd2FpdF9jb3Vu
btf dAB3YWl0X3N1bQBpb3dhaXRfY291bnQAaW93YWl0X3N1bQBzbGVlcF9zdGFydABzbGVl
btf cF9tYXgAc3VtX3NsZWVwX3J1bnRpbWUAYmxvY2tfc3RhcnQAYmxvY2tfbWF4AHN1bV9i
btf bG9ja19ydW50aW1lAGV4ZWNfbWF4AHNsaWNlX21heABucl9taWdyYXRpb25zX2NvbGQA
btf bnJfZmFpbGVkX21pZ3JhdGlvbnNfYWZmaW5lAG5yX2ZhaWxlZF9taWdyYXRpb25zX3J1
btf bm5pbmcAbnJfZmFpbGVkX21pZ3JhdGlvbnNfaG90AG5yX2ZvcmNlZF9taWdyYXRpb25z
btf AG5yX3dha2V1cHMAbnJfd2FrZXVwc19zeW5jAG5yX3dha2V1cHNfbWlncmF0ZQBucl93
btf YWtldXBzX2xvY2FsAG5yX3dha2V1cHNfcmVtb3RlAG5yX3dha2V1cHNfYWZmaW5lAG5y
btf X3dha2V1cHNfYWZmaW5lX2F0dGVtcHRzAG5yX3dha2V1cHNfcGFzc2l2ZQBucl93YWtl
btf dXBzX2lkbGUAaGxpc3Rfbm9kZQBmaXJzdABjcHVtYXNrAGNwdW1hc2tfdABiaXRzAGJs
btf b2NrZWQAbmVlZF9xcwBleHBfaGludABuZWVkX21iAHJjdV9zcGVjaWFsAGIAcwByY3Vf
btf bm9kZQBzY2hlZF9pbmZvAHBjb3VudABydW5fZGVsYXkAbGFzdF9hcnJpdmFsAGxhc3Rf
btf cXVldWVkAHBsaXN0X25vZGUAcHJpbwBwcmlvX2xpc3QAbm9kZV9saXN0AG1tX3N0cnVj
btf dABsb25nIGludAByZXN0YXJ0X2Jsb2NrAHVhZGRyAGJpdHNldAB0aW1lAHVhZGRyMgBf
btf X2tlcm5lbF9jbG9ja2lkX3QAY2xvY2tpZF90AHRpbWVzcGVjX3R5cGUAVFRfTk9ORQBU
btf VF9OQVRJVkUAVFRfQ09NUEFUAF9fa2VybmVsX3RpbWVzcGVjAG9sZF90aW1lc3BlYzMy
btf AHJtdHAAY29tcGF0X3JtdHAAY2xvY2tpZAB0eXBlAHBvbGxmZAB1ZmRzAG5mZHMAaGFz
btf X3RpbWVvdXQAdHZfc2VjAHR2X25zZWMAZnV0ZXgAbmFub3NsZWVwAHBvbGwAYXJjaF9k
btf YXRhAGZuAF9fa2VybmVsX3BpZF90AHBpZF90AHBpZABwcHJldgBjb21wbGV0aW9uAHBy
btf ZXZfY3B1dGltZQB1dGltZQBzdGltZQBsb2NrAHNlcWNvdW50AHNlcXVlbmNlAHNlcWNv
btf dW50X3QAdnRpbWVfc3RhdGUAVlRJTUVfSU5BQ1RJVkUAVlRJTUVfSURMRQBWVElNRV9T
btf WVMAVlRJTUVfVVNFUgBWVElNRV9HVUVTVAB2dGltZQBzdGFydHRpbWUAZ3RpbWUAcmJf
btf cm9vdAByYl9yb290X2NhY2hlZAByYl9sZWZ0bW9zdAB0aW1lcnF1ZXVlX2hlYWQAcG9z
btf aXhfY3B1dGltZXJfYmFzZQBuZXh0ZXZ0AHRxaGVhZABwb3NpeF9jcHV0aW1lcnMAYmFz
btf ZXMAdGltZXJzX2FjdGl2ZQBleHBpcnlfYWN0aXZlAHBvc2l4X2NwdXRpbWVyc193b3Jr
btf AHdvcmsAc2NoZWR1bGVkAGtleQBjaGFyAG5hbWVpZGF0YQBzZW1fdW5kb19saXN0AHN5
btf c3Zfc2VtAHVuZG9fbGlzdABzeXN2X3NobQBzaG1fY2xpc3QAZnNfc3RydWN0AGZpbGVz
btf X3N0cnVjdABpb191cmluZ190YXNrAG5zcHJveHkAc2lnbmFsX3N0cnVjdABzaWdoYW5k
btf X3N0cnVjdABzaWcAc2lnc2V0X3QAc2lncGVuZGluZwBsaXN0AHNpZ25hbABhdWRpdF9j
btf b250ZXh0AF9fa2VybmVsX3VpZDMyX3QAdWlkX3QAa3VpZF90AHNlY2NvbXBfZmlsdGVy
btf AHNlY2NvbXAAbW9kZQBmaWx0ZXJfY291bnQAZmlsdGVyAHN5c2NhbGxfdXNlcl9kaXNw
btf YXRjaABzZWxlY3RvcgBvZmZzZXQAbGVuAG9uX2Rpc3BhdGNoAHdha2VfcV9ub2RlAHJ0
btf X211dGV4X3dhaXRlcgBiaW9fbGlzdABibGtfcGx1ZwByZWNsYWltX3N0YXRlAGlvX2Nv
btf bnRleHQAY2FwdHVyZV9jb250cm9sAGtlcm5lbF9zaWdpbmZvAGtlcm5lbF9zaWdpbmZv
btf X3QAdGFza19pb19hY2NvdW50aW5nAHJjaGFyAHdjaGFyAHN5c2NyAHN5c2N3AHJlYWRf
btf Ynl0ZXMAd3JpdGVfYnl0ZXMAY2FuY2VsbGVkX3dyaXRlX2J5dGVzAG5vZGVtYXNrX3QA
btf c2VxY291bnRfc3BpbmxvY2sAc2VxY291bnRfc3BpbmxvY2tfdABjc3Nfc2V0AHJvYnVz
btf dF9saXN0X2hlYWQAY29tcGF0X3JvYnVzdF9saXN0X2hlYWQAZnV0ZXhfcGlfc3RhdGUA
btf cGVyZl9ldmVudF9jb250ZXh0AG1lbXBvbGljeQBzaG9ydCBpbnQAbnVtYV9ncm91cABy
btf c2VxAGFyY2hfdGxiZmx1c2hfdW5tYXBfYmF0Y2gAdGxiZmx1c2hfdW5tYXBfYmF0Y2gA
btf YXJjaABmbHVzaF9yZXF1aXJlZAB3cml0YWJsZQBwaXBlX2lub2RlX2luZm8AcGFnZQBw
btf YWdlX2ZyYWcAdGFza19kZWxheV9pbmZvAG1lbV9jZ3JvdXAAb2JqX2Nncm91cABnZW5k
btf aXNrAHVwcm9iZV90YXNrAGttYXBfY3RybAB0aW1lcl9saXN0AGVudHJ5AHZtX3N0cnVj
btf dABicGZfbG9jYWxfc3RvcmFnZQBicGZfcnVuX2N0eABicGZfbmV0X2NvbnRleHQAbGxp
btf c3RfaGVhZABkZXNjX3N0cnVjdABsaW1pdDAAYmFzZTAAYmFzZTEAZHBsAHAAbGltaXQx
btf AGF2bABsAGQAZwBiYXNlMgBwZXJmX2V2ZW50AGlvX2JpdG1hcAB0aHJlYWRfc2hzdGsA
btf ZnBzdGF0ZQBmcHVfc3RhdGVfcGVybQBfX3N0YXRlX3Blcm0AX19zdGF0ZV9zaXplAF9f
btf dXNlcl9zdGF0ZV9zaXplAGZyZWdzX3N0YXRlAGN3ZABzd2QAdHdkAGZpcABmY3MAZm9v
btf AGZvcwBzdF9zcGFjZQByaXAAcmRwAHBhZGRpbmcxAHN3X3Jlc2VydmVkAGZ4cmVnc19z
btf dGF0ZQBmb3AAbXhjc3IAbXhjc3JfbWFzawB4bW1fc3BhY2UAcGFkZGluZwBtYXRoX2Vt
btf dV9pbmZvAHN3cmVnc19zdGF0ZQBmdG9wAGNoYW5nZWQAbG9va2FoZWFkAG5vX3VwZGF0
btf ZQBybQBhbGltaXQAaW5mbwBlbnRyeV9laXAAeHN0YXRlX2hlYWRlcgB4ZmVhdHVyZXMA
btf eGNvbXBfYnYAcmVzZXJ2ZWQAeHJlZ3Nfc3RhdGUAaTM4NwBoZWFkZXIAZXh0ZW5kZWRf
btf c3RhdGVfYXJlYQBmcHJlZ3Nfc3RhdGUAZnNhdmUAZnhzYXZlAHNvZnQAeHNhdmUAX19w
btf YWRkaW5nAHVzZXJfc2l6ZQB1c2VyX3hmZWF0dXJlcwB4ZmQAaXNfdmFsbG9jAGlzX2d1
btf ZXN0AGlzX2NvbmZpZGVudGlhbABpbl91c2UAcmVncwBmcHUAbGFzdF9jcHUAYXZ4NTEy
btf X3RpbWVzdGFtcABfX3Rhc2tfZnBzdGF0ZQBwZXJtAGd1ZXN0X3Blcm0AX19mcHN0YXRl
btf AHRocmVhZF9zdHJ1Y3QAdGxzX2FycmF5AHNwAGVzAGRzAGZzaW5kZXgAZ3NpbmRleABm
btf c2Jhc2UAZ3NiYXNlAHB0cmFjZV9icHMAdmlydHVhbF9kcjYAcHRyYWNlX2RyNwBjcjIA
btf dHJhcF9ucgBlcnJvcl9jb2RlAGlvcGxfZW11bABpb3BsX3dhcm4AcGtydQBmZWF0dXJl
btf cwBmZWF0dXJlc19sb2NrZWQAc2hzdGsAX19zdGF0ZQBzYXZlZF9zdGF0ZQBzdGFjawB1
btf c2FnZQBwdHJhY2UAb25fY3B1AHdha2VfZW50cnkAd2FrZWVfZmxpcHMAd2FrZWVfZmxp
btf cF9kZWNheV90cwBsYXN0X3dha2VlAHJlY2VudF91c2VkX2NwdQB3YWtlX2NwdQBzdGF0
btf aWNfcHJpbwBub3JtYWxfcHJpbwBydF9wcmlvcml0eQBzZQBydABkbABzY2hlZF90YXNr
btf X2dyb3VwAHN0YXRzAHByZWVtcHRfbm90aWZpZXJzAGJ0cmFjZV9zZXEAcG9saWN5AG1h
btf eF9hbGxvd2VkX2NhcGFjaXR5AG5yX2NwdXNfYWxsb3dlZABjcHVzX3B0cgB1c2VyX2Nw
btf dXNfcHRyAGNwdXNfbWFzawBtaWdyYXRpb25fcGVuZGluZwBtaWdyYXRpb25fZGlzYWJs
btf ZWQAbWlncmF0aW9uX2ZsYWdzAHJjdV9yZWFkX2xvY2tfbmVzdGluZwByY3VfcmVhZF91
btf bmxvY2tfc3BlY2lhbAByY3Vfbm9kZV9lbnRyeQByY3VfYmxvY2tlZF9ub2RlAHJjdV90
btf YXNrc19udmNzdwByY3VfdGFza3NfaG9sZG91dAByY3VfdGFza3NfaWR4AHJjdV90YXNr
btf c19pZGxlX2NwdQByY3VfdGFza3NfaG9sZG91dF9saXN0AHJjdV90YXNrc19leGl0X2Nw
btf dQByY3VfdGFza3NfZXhpdF9saXN0AHRyY19yZWFkZXJfbmVzdGluZwB0cmNfaXBpX3Rv
btf X2NwdQB0cmNfcmVhZGVyX3NwZWNpYWwAdHJjX2hvbGRvdXRfbGlzdAB0cmNfYmxrZF9u
btf b2RlAHRyY19ibGtkX2NwdQB0YXNrcwBwdXNoYWJsZV90YXNrcwBwdXNoYWJsZV9kbF90
btf YXNrcwBtbQBhY3RpdmVfbW0AZmF1bHRzX2Rpc2FibGVkX21hcHBpbmcAZXhpdF9zdGF0
btf ZQBleGl0X2NvZGUAZXhpdF9zaWduYWwAcGRlYXRoX3NpZ25hbABqb2JjdGwAcGVyc29u
btf YWxpdHkAc2NoZWRfcmVzZXRfb25fZm9yawBzY2hlZF9jb250cmlidXRlc190b19sb2Fk
btf AHNjaGVkX21pZ3JhdGVkAHNjaGVkX3Rhc2tfaG90AHNjaGVkX3JlbW90ZV93YWtldXAA
btf c2NoZWRfcnRfbXV0ZXgAdXNlcl9kdW1wYWJsZQBpbl9leGVjdmUAaW5faW93YWl0AHJl
btf c3RvcmVfc2lnbWFzawBpbl9scnVfZmF1bHQAbm9fY2dyb3VwX21pZ3JhdGlvbgBmcm96
btf ZW4AdXNlX21lbWRlbGF5AGluX21lbXN0YWxsAGluX2V2ZW50ZmQAcGFzaWRfYWN0aXZh
btf dGVkAHJlcG9ydGVkX3NwbGl0X2xvY2sAaW5fdGhyYXNoaW5nAGluX25mX2R1cGxpY2F0
btf ZQBhdG9taWNfZmxhZ3MAdGdpZABzdGFja19jYW5hcnkAcmVhbF9wYXJlbnQAY2hpbGRy
btf ZW4Ac2libGluZwBncm91cF9sZWFkZXIAcHRyYWNlZABwdHJhY2VfZW50cnkAdGhyZWFk
btf X3BpZABwaWRfbGlua3MAdGhyZWFkX25vZGUAdmZvcmtfZG9uZQBzZXRfY2hpbGRfdGlk
btf AGNsZWFyX2NoaWxkX3RpZAB3b3JrZXJfcHJpdmF0ZQB0aWNrX2RlcF9tYXNrAG52Y3N3
btf AG5pdmNzdwBzdGFydF90aW1lAHN0YXJ0X2Jvb3R0aW1lAG1pbl9mbHQAbWFqX2ZsdABw
btf dHJhY2VyX2NyZWQAcmVhbF9jcmVkAGNhY2hlZF9yZXF1ZXN0ZWRfa2V5AGNvbW0Ac3lz
btf dnNlbQBzeXN2c2htAGxhc3Rfc3dpdGNoX2NvdW50AGxhc3Rfc3dpdGNoX3RpbWUAZnMA
btf ZmlsZXMAaW9fdXJpbmcAc2lnaGFuZAByZWFsX2Jsb2NrZWQAc2F2ZWRfc2lnbWFzawBz
btf YXNfc3Nfc3AAc2FzX3NzX3NpemUAc2FzX3NzX2ZsYWdzAHRhc2tfd29ya3MAbG9naW51
btf aWQAc2Vzc2lvbmlkAHN5c2NhbGxfZGlzcGF0Y2gAcGFyZW50X2V4ZWNfaWQAc2VsZl9l
btf eGVjX2lkAGFsbG9jX2xvY2sAcGlfbG9jawB3YWtlX3EAcGlfd2FpdGVycwBwaV90b3Bf
btf dGFzawBwaV9ibG9ja2VkX29uAGpvdXJuYWxfaW5mbwBwbHVnAHB0cmFjZV9tZXNzYWdl
btf AGxhc3Rfc2lnaW5mbwBpb2FjAHBzaV9mbGFncwBhY2N0X3Jzc19tZW0xAGFjY3Rfdm1f
btf bWVtMQBhY2N0X3RpbWV4cGQAbWVtc19hbGxvd2VkAG1lbXNfYWxsb3dlZF9zZXEAY3B1
btf c2V0X21lbV9zcHJlYWRfcm90b3IAY2dyb3VwcwBjZ19saXN0AGNsb3NpZABybWlkAHJv
btf YnVzdF9saXN0AGNvbXBhdF9yb2J1c3RfbGlzdABwaV9zdGF0ZV9saXN0AHBpX3N0YXRl
btf X2NhY2hlAGZ1dGV4X2V4aXRfbXV0ZXgAZnV0ZXhfc3RhdGUAcGVyZl9yZWN1cnNpb24A
btf cGVyZl9ldmVudF9jdHhwAHBlcmZfZXZlbnRfbXV0ZXgAcGVyZl9ldmVudF9saXN0AGls
btf X3ByZXYAaWxfd2VpZ2h0AHByZWZfbm9kZV9mb3JrAG51bWFfc2Nhbl9zZXEAbnVtYV9z
btf Y2FuX3BlcmlvZABudW1hX3NjYW5fcGVyaW9kX21heABudW1hX3ByZWZlcnJlZF9uaWQA
btf bnVtYV9taWdyYXRlX3JldHJ5AG5vZGVfc3RhbXAAbGFzdF90YXNrX251bWFfcGxhY2Vt
btf ZW50AGxhc3Rfc3VtX2V4ZWNfcnVudGltZQBudW1hX3dvcmsAbnVtYV9mYXVsdHMAdG90
btf YWxfbnVtYV9mYXVsdHMAbnVtYV9mYXVsdHNfbG9jYWxpdHkAbnVtYV9wYWdlc19taWdy
btf YXRlZAByc2VxX2xlbgByc2VxX3NpZwByc2VxX2V2ZW50X21hc2sAbW1fY2lkAGxhc3Rf
btf bW1fY2lkAG1pZ3JhdGVfZnJvbV9jcHUAbW1fY2lkX2FjdGl2ZQBjaWRfd29yawB0bGJf
btf dWJjAHNwbGljZV9waXBlAHRhc2tfZnJhZwBkZWxheXMAbnJfZGlydGllZABucl9kaXJ0
btf aWVkX3BhdXNlAGRpcnR5X3BhdXNlZF93aGVuAHRpbWVyX3NsYWNrX25zAGRlZmF1bHRf
btf dGltZXJfc2xhY2tfbnMAY3Vycl9yZXRfc3RhY2sAY3Vycl9yZXRfZGVwdGgAcmV0X3N0
btf YWNrAGZ0cmFjZV90aW1lc3RhbXAAdHJhY2Vfb3ZlcnJ1bgB0cmFjaW5nX2dyYXBoX3Bh
btf dXNlAHRyYWNlX3JlY3Vyc2lvbgBtZW1jZ19ucl9wYWdlc19vdmVyX2hpZ2gAYWN0aXZl
btf X21lbWNnAG9iamNnAHRocm90dGxlX2Rpc2sAdXRhc2sAc2VxdWVudGlhbF9pbwBzZXF1
btf ZW50aWFsX2lvX2F2ZwByY3UAcmN1X3VzZXJzAHBhZ2VmYXVsdF9kaXNhYmxlZABvb21f
btf cmVhcGVyX2xpc3QAb29tX3JlYXBlcl90aW1lcgBzdGFja192bV9hcmVhAHN0YWNrX3Jl
btf ZmNvdW50AHBhdGNoX3N0YXRlAHNlY3VyaXR5AGJwZl9zdG9yYWdlAGJwZl9jdHgAa3N0
btf YWNrX29mZnNldABtY2VfdmFkZHIAbWNlX2tmbGFncwBtY2VfYWRkcgBtY2VfcmlwdgBt
btf Y2Vfd2hvbGVfcGFnZQBfX21jZV9yZXNlcnZlZABtY2Vfa2lsbF9tZQBtY2VfY291bnQA
btf a3JldHByb2JlX2luc3RhbmNlcwByZXRob29rcwBsMWRfZmx1c2hfa2lsbAB0aHJlYWQA
btf ZmR0YWJsZQBtYXhfZmRzAGZkAGNsb3NlX29uX2V4ZWMAb3Blbl9mZHMAZnVsbF9mZHNf
btf Yml0cwB1bW9kZV90AF9fa2VybmVsX2dpZDMyX3QAZ2lkX3QAa2dpZF90AHBvc2l4X2Fj
btf bABpbm9kZV9vcGVyYXRpb25zAHN1cGVyX2Jsb2NrAGlfbmxpbmsAX19pX25saW5rAF9f
btf a2VybmVsX2Rldl90AGRldl90AHRpbWU2NF90AHJ3X2hpbnQAV1JJVEVfTElGRV9OT1Rf
btf U0VUAFdSSVRFX0xJRkVfTk9ORQBXUklURV9MSUZFX1NIT1JUAFdSSVRFX0xJRkVfTUVE
btf SVVNAFdSSVRFX0xJRkVfTE9ORwBXUklURV9MSUZFX0VYVFJFTUUAYmxrY250X3QAcndf
btf c2VtYXBob3JlAGJkaV93cml0ZWJhY2sAaV9kZW50cnkAaV9yY3UAaV9mb3AAZnJlZV9p
btf bm9kZQBmaWxlX2xvY2tfY29udGV4dABnZnBfdAB4YV9sb2NrAHhhX2ZsYWdzAHhhX2hl
btf YWQAYWRkcmVzc19zcGFjZV9vcGVyYXRpb25zAGhvc3QAaV9wYWdlcwBpbnZhbGlkYXRl
btf X2xvY2sAZ2ZwX21hc2sAaV9tbWFwX3dyaXRhYmxlAGlfbW1hcABucnBhZ2VzAHdyaXRl
btf YmFja19pbmRleABhX29wcwB3Yl9lcnIAaV9wcml2YXRlX2xvY2sAaV9wcml2YXRlX2xp
btf c3QAaV9tbWFwX3J3c2VtAGlfcHJpdmF0ZV9kYXRhAGNkZXYAaV9waXBlAGlfY2RldgBp
btf X2xpbmsAaV9kaXJfc2VxAGZzbm90aWZ5X21hcmtfY29ubmVjdG9yAGZzY3J5cHRfaW5v
btf ZGVfaW5mbwBmc3Zlcml0eV9pbmZvAGlfbW9kZQBpX29wZmxhZ3MAaV91aWQAaV9naWQA
btf aV9mbGFncwBpX2FjbABpX2RlZmF1bHRfYWNsAGlfb3AAaV9zYgBpX21hcHBpbmcAaV9z
btf ZWN1cml0eQBpX2lubwBpX3JkZXYAaV9zaXplAGlfYXRpbWVfc2VjAGlfbXRpbWVfc2Vj
btf AGlfY3RpbWVfc2VjAGlfYXRpbWVfbnNlYwBpX210aW1lX25zZWMAaV9jdGltZV9uc2Vj
btf AGlfZ2VuZXJhdGlvbgBpX2xvY2sAaV9ieXRlcwBpX2Jsa2JpdHMAaV93cml0ZV9oaW50
btf AGlfYmxvY2tzAGlfc3RhdGUAaV9yd3NlbQBkaXJ0aWVkX3doZW4AZGlydGllZF90aW1l
btf X3doZW4AaV9oYXNoAGlfaW9fbGlzdABpX3diAGlfd2JfZnJuX3dpbm5lcgBpX3diX2Zy
btf bl9hdmdfdGltZQBpX3diX2Zybl9oaXN0b3J5AGlfbHJ1AGlfc2JfbGlzdABpX3diX2xp
btf c3QAaV92ZXJzaW9uAGlfc2VxdWVuY2UAaV9jb3VudABpX2Rpb19jb3VudABpX3dyaXRl
btf Y291bnQAaV9yZWFkY291bnQAaV9mbGN0eABpX2RhdGEAaV9kZXZpY2VzAGlfZnNub3Rp
btf ZnlfbWFzawBpX2Zzbm90aWZ5X21hcmtzAGlfY3J5cHRfaW5mbwBpX3Zlcml0eV9pbmZv
btf AGlfcHJpdmF0ZQBiYWNraW5nX2ZpbGUAdXNlcl9wYXRoAGN1cnJlbnRfdGFzawBwcmVl
btf bXB0X2NvdW50AGNwdV9udW1iZXIAY2FsbF9kZXB0aAB0b3Bfb2Zfc3RhY2sAaGFyZGly
btf cV9zdGFja19wdHIAc29mdGlycV9wZW5kaW5nAGhhcmRpcnFfc3RhY2tfaW51c2UAcGFk
btf AHBjcHVfaG90AHdhaXRfcXVldWVfaGVhZABoZWFkAHdhaXRfcXVldWVfaGVhZF90AHJl
btf c2l6ZV9pbl9wcm9ncmVzcwByZXNpemVfd2FpdABmZHQAZmR0YWIAZmlsZV9sb2NrAG5l
btf eHRfZmQAY2xvc2Vfb25fZXhlY19pbml0AG9wZW5fZmRzX2luaXQAZnVsbF9mZHNfYml0
btf c19pbml0AGZkX2FycmF5AF9fZmlsbGVyAG1sb2NrX2NvdW50AGxydQBzd3BfZW50cnlf
btf dABwcml2YXRlAHN3YXAAbWFwcGluZwBpbmRleABfbWFwY291bnQAX3JlZmNvdW50AG1l
btf bWNnX2RhdGEAYnVkZHlfbGlzdABwY3BfbGlzdABzaGFyZQBwYWdlX3Bvb2wAcHBfbWFn
btf aWMAcHAAX3BwX21hcHBpbmdfcGFkAGRtYV9hZGRyAHBwX3JlZl9jb3VudABjb21wb3Vu
btf ZF9oZWFkAGRldl9wYWdlbWFwAHBnbWFwAHpvbmVfZGV2aWNlX2RhdGEAcGFnZV90eXBl
btf AF9mbGFnc18xAF9oZWFkXzEAX2xhcmdlX21hcGNvdW50AF9lbnRpcmVfbWFwY291bnQA
btf X25yX3BhZ2VzX21hcHBlZABfcGluY291bnQAX2ZvbGlvX25yX3BhZ2VzAF9fcGFnZV8x
btf AF9mbGFnc18yAF9oZWFkXzIAX2RlZmVycmVkX2xpc3QAX19wYWdlXzIAX2ZsYWdzXzMA
btf X2hlYWRfMwBfaHVnZXRsYl9zdWJwb29sAF9odWdldGxiX2Nncm91cABfaHVnZXRsYl9j
btf Z3JvdXBfcnN2ZABfaHVnZXRsYl9od3BvaXNvbgBfX3BhZ2VfMwBmb2xpbwBraW9jYgB3
btf YWl0X3BhZ2VfcXVldWUAX19rZXJuZWxfbG9uZ190AF9fa2VybmVsX3NzaXplX3QAc3Np
btf emVfdABraV93YWl0cQBkaW9fY29tcGxldGUAa2lfZmlscABraV9wb3MAa2lfY29tcGxl
btf dGUAa2lfZmxhZ3MAa2lfaW9wcmlvAGtlcm5lbF9jYXBfdAB1c2VyX3N0cnVjdAB1c2Vy
btf X25hbWVzcGFjZQB1Y291bnRzAGdyb3VwX2luZm8Abm9uX3JjdQB1aWQAZ2lkAHN1aWQA
btf c2dpZABldWlkAGVnaWQAZnN1aWQAZnNnaWQAc2VjdXJlYml0cwBjYXBfaW5oZXJpdGFi
btf bGUAY2FwX3Blcm1pdHRlZABjYXBfZWZmZWN0aXZlAGNhcF9ic2V0AGNhcF9hbWJpZW50
btf AGppdF9rZXlyaW5nAHNlc3Npb25fa2V5cmluZwBwcm9jZXNzX2tleXJpbmcAdGhyZWFk
btf X2tleXJpbmcAcmVxdWVzdF9rZXlfYXV0aAB1c2VyAHVzZXJfbnMAZnJlZF9jcwBjcwBz
btf bAB3ZmUAY3N4AGZyZWRfc3MAc3MAc3RpAHN3ZXZlbnQAbm1pAHZlY3RvcgBlbmNsYXZl
btf AGxtAG5lc3RlZABpbnNubGVuAHNzeABwdF9yZWdzAHIxNQByMTQAcjEzAHIxMgBicABi
btf eAByMTEAcjEwAHI5AHI4AGF4AGN4AGR4AHNpAGRpAG9yaWdfYXgAaXAAZmlsZV9zeXN0
btf ZW1fdHlwZQBzdXBlcl9vcGVyYXRpb25zAGRxdW90X29wZXJhdGlvbnMAcXVvdGFjdGxf
btf b3BzAGV4cG9ydF9vcGVyYXRpb25zAHhhdHRyX2hhbmRsZXIAZnNjcnlwdF9vcGVyYXRp
btf b25zAGZzY3J5cHRfa2V5cmluZwBmc3Zlcml0eV9vcGVyYXRpb25zAHVuaWNvZGVfbWFw
btf AGhsaXN0X2JsX25vZGUAaGxpc3RfYmxfaGVhZABibG9ja19kZXZpY2UAYmFja2luZ19k
btf ZXZfaW5mbwBtdGRfaW5mbwBxdW90YV9mb3JtYXRfdHlwZQBxc2l6ZV90AG1lbV9kcWlu
btf Zm8AZHFpX2Zvcm1hdABkcWlfZm10X2lkAGRxaV9kaXJ0eV9saXN0AGRxaV9mbGFncwBk
btf cWlfYmdyYWNlAGRxaV9pZ3JhY2UAZHFpX21heF9zcGNfbGltaXQAZHFpX21heF9pbm9f
btf bGltaXQAZHFpX3ByaXYAcXVvdGFfZm9ybWF0X29wcwBxdW90YV9pbmZvAGRxaW9fc2Vt
btf AG9wcwByY3Vfc3luYwBncF9zdGF0ZQBncF9jb3VudABncF93YWl0AGNiX2hlYWQAcmN1
btf d2FpdAB0YXNrAHBlcmNwdV9yd19zZW1hcGhvcmUAcnNzAHJlYWRfY291bnQAd3JpdGVy
btf AHdhaXRlcnMAYmxvY2sAc2Jfd3JpdGVycwBmcmVlemVfa2NvdW50AGZyZWV6ZV91Y291
btf bnQAcndfc2VtAGZzbm90aWZ5X3NiX2luZm8AdXVpZF90AGRlbnRyeV9vcGVyYXRpb25z
btf AHNocmlua2VyAHdvcmtxdWV1ZV9zdHJ1Y3QAbGlzdF9scnVfbm9kZQBsaXN0X2xydQBz
btf aHJpbmtlcl9pZABtZW1jZ19hd2FyZQB4YQB3b3JrX3N0cnVjdAB3b3JrX2Z1bmNfdABk
btf YXRhAHNfbGlzdABzX2RldgBzX2Jsb2Nrc2l6ZV9iaXRzAHNfYmxvY2tzaXplAHNfbWF4
btf Ynl0ZXMAc190eXBlAHNfb3AAZHFfb3AAc19xY29wAHNfZXhwb3J0X29wAHNfZmxhZ3MA
btf c19pZmxhZ3MAc19tYWdpYwBzX3Jvb3QAc191bW91bnQAc19jb3VudABzX2FjdGl2ZQBz
btf X3NlY3VyaXR5AHNfeGF0dHIAc19jb3AAc19tYXN0ZXJfa2V5cwBzX3ZvcABzX2VuY29k
btf aW5nAHNfZW5jb2RpbmdfZmxhZ3MAc19yb290cwBzX21vdW50cwBzX2JkZXYAc19iZGV2
btf X2ZpbGUAc19iZGkAc19tdGQAc19pbnN0YW5jZXMAc19xdW90YV90eXBlcwBzX2RxdW90
btf AHNfd3JpdGVycwBzX2ZzX2luZm8Ac190aW1lX2dyYW4Ac190aW1lX21pbgBzX3RpbWVf
btf bWF4AHNfZnNub3RpZnlfbWFzawBzX2Zzbm90aWZ5X2luZm8Ac19pZABzX3V1aWQAc191
btf dWlkX2xlbgBzX3N5c2ZzX25hbWUAc19tYXhfbGlua3MAc192ZnNfcmVuYW1lX211dGV4
btf AHNfc3VidHlwZQBzX2Rfb3AAc19zaHJpbmsAc19yZW1vdmVfY291bnQAc19yZWFkb25s
btf eV9yZW1vdW50AHNfd2JfZXJyAHNfZGlvX2RvbmVfd3EAc19waW5zAHNfdXNlcl9ucwBz
btf X2RlbnRyeV9scnUAc19pbm9kZV9scnUAZGVzdHJveV93b3JrAHNfc3luY19sb2NrAHNf
btf c3RhY2tfZGVwdGgAc19pbm9kZV9saXN0X2xvY2sAc19pbm9kZXMAc19pbm9kZV93Ymxp
btf c3RfbG9jawBzX2lub2Rlc193YgBzX2lzd19ucl9pbl9mbGlnaHQAeGFfbm9kZQB4YV91
btf cGRhdGVfbm9kZV90AHhhX3N0YXRlAHhhX2luZGV4AHhhX3NoaWZ0AHhhX3NpYnMAeGFf
btf b2Zmc2V0AHhhX3BhZAB4YV9hbGxvYwB4YV91cGRhdGUAeGFfbHJ1AGFhX2xhYmVsAGFh
btf X2ZpbGVfY3R4AGxhYmVsAGFsbG93AG1vZHVsZQBmb3BfZmxhZ3NfdABpb19jb21wX2Jh
btf dGNoAGRpcl9jb250ZXh0AF9fcG9sbF90AHBvbGxfdGFibGVfc3RydWN0AHZtX2FyZWFf
btf c3RydWN0AGZsX293bmVyX3QAZmlsZV9sZWFzZQBzZXFfZmlsZQBpb191cmluZ19jbWQA
btf Zm9wX2ZsYWdzAGxsc2VlawByZWFkAHdyaXRlAHJlYWRfaXRlcgB3cml0ZV9pdGVyAGlv
btf cG9sbABpdGVyYXRlX3NoYXJlZAB1bmxvY2tlZF9pb2N0bABjb21wYXRfaW9jdGwAbW1h
btf cABvcGVuAGZsdXNoAHJlbGVhc2UAZnN5bmMAZmFzeW5jAGdldF91bm1hcHBlZF9hcmVh
btf AGNoZWNrX2ZsYWdzAGZsb2NrAHNwbGljZV93cml0ZQBzcGxpY2VfcmVhZABzcGxpY2Vf
btf ZW9mAHNldGxlYXNlAGZhbGxvY2F0ZQBzaG93X2ZkaW5mbwBjb3B5X2ZpbGVfcmFuZ2UA
btf cmVtYXBfZmlsZV9yYW5nZQBmYWR2aXNlAHVyaW5nX2NtZAB1cmluZ19jbWRfaW9wb2xs
btf AGtyZWYAcmVmY291bnQAcmVmdHlwZQBSRUZfTlMAUkVGX1BST1hZAFJFRl9SQVdEQVRB
btf AGFhX2NvbW1vbl9yZWYAYWFfcHJveHkAYWFfcHJvZmlsZQBwcm94eQBobmFtZQBzZWNp
btf ZAB2ZWMAaGFzaABoYXNoX2xlbgBxc3RyAG5hbWUAbG9ja19jb3VudABsb2NrcmVmAGRf
btf bHJ1AGRfd2FpdABkX2FsaWFzAGRfaW5fbG9va3VwX2hhc2gAZF9yY3UAZF9mbGFncwBk
btf X3NlcQBkX2hhc2gAZF9wYXJlbnQAZF9uYW1lAGRfaW5vZGUAZF9pbmFtZQBkX29wAGRf
btf c2IAZF90aW1lAGRfZnNkYXRhAGRfbG9ja3JlZgBkX3NpYgBkX2NoaWxkcmVuAGRfdQBh
btf YV9wZXJtcwBkZW55AHN1YnRyZWUAY29uZABraWxsAGNvbXBsYWluAHByb21wdABhdWRp
btf dABxdWlldABoaWRlAHhpbmRleAB0YWcAcmF0ZWxpbWl0X3N0YXRlAGludGVydmFsAGJ1
btf cnN0AHByaW50ZWQAbWlzc2VkAGJlZ2luAHByaW50a19idWZmZXJzAG91dGJ1ZgBzY3Jh
btf dGNoYnVmAGRldmttc2dfdXNlcgBzZXEAcnMAcGJ1ZnMA
sha256 ca98342db448fb78d05c5608003491d9c28a04eea137142214e9fb5affd32c0d
end

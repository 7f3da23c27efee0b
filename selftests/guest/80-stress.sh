# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash disable=SC3028,SC2317,SC2086
# Everything at once, for STRESS_SECONDS and until each actor has taken a few steps. SEED
# fixes each actor's choices, though not how they interleave.
# boot: --cpus 4
# needs: test-build
# fixtures: twin_a twin_b
# programs: stress-ng
# timeout: 900

. /tests/lib-safety.sh

: "${STRESS_SECONDS:=15}" "${SEED:=1}"
TRACING=/sys/kernel/tracing
ACTORS="reader resetter configurer hotplugger tracer prober swapper injector unloader"
READABLE="stats status profile resolve parameters"
MAX_RATE=/proc/sys/kernel/perf_event_max_sample_rate

# pick WORD...: set $choice to one of them. A subshell would not advance $RANDOM.
pick() {
	shift $((RANDOM % $#))
	choice=$1
}

set_highest_rate() {
	set_param freq "$(cat $MAX_RATE)"
}

# Print the sites in the profile $1 where one twin's code has the other's type.
stale_answers() {
	awk '$1 == "type" && $7 ~ /^twin_/ { type[$2] = $7 }
	     $1 == "member" && $3 in type { member[$2] = type[$3] }
	     $1 == "site" && $2 in member && index($4, member[$2]) != 1' "$1"
}

# Each actor is one step, which fails if the module does something wrong.
reader() {
	set -- $READABLE
	shift $((steps % $#))
	choice=$1
	case $choice in
	profile)
		cat "$DEBUGFS/profile" >profile && [ "$(tail -n 1 profile)" = end ] &&
			! stale_answers profile | grep . ;;
	resolve)
		ask_resolve "twin_a:twin_a_touch+0x$((RANDOM % 10))" >answer &&
			! grep twin_b answer ;;
	parameters)
		get_param event >/dev/null ;;
	*)
		cat "$DEBUGFS/$choice" >/dev/null ;;
	esac
}

resetter() {
	set_param reset 1 && sleep $((RANDOM % 3))
}

configurer() {
	pick event=cpu-clock event=cpu-clock event=auto event=watch:jiffies/8 \
		event=watch:init_task/256 cpus=0-2 cpus= pid=$$ pid=0 pid=0 enable=0 enable=1 enable=1 \
		traps=1 traps=1 traps=0
	set_param "${choice%%=*}" "${choice#*=}" && set_highest_rate
}

hotplugger() {
	pick 1 2 3
	echo 0 >"/sys/devices/system/cpu/cpu$choice/online" &&
		echo 1 >"/sys/devices/system/cpu/cpu$choice/online"
}

tracer() {
	pick 'vfs_*' 'tp_*' 'perf_event_*' '__d_*'
	echo "$choice" >$TRACING/set_ftrace_filter && echo function >$TRACING/current_tracer &&
		sleep 0.5 && echo nop >$TRACING/current_tracer
}

# Past the entry, where a probe is an int3 and then a jump over other instructions.
prober() {
	pick vfs_read vfs_write do_filp_open __d_lookup_rcu dput
	echo "p:stress $choice+$((5 + RANDOM % 32))" 2>/dev/null >$TRACING/kprobe_events || return 0
	echo 1 >$TRACING/events/kprobes/stress/enable && sleep 0.5 &&
		echo 0 >$TRACING/events/kprobes/stress/enable && : >$TRACING/kprobe_events
}

touch_twin() {
	echo 1 >"/sys/module/$1/parameters/touch"
}

swapper() {
	pick twin_a twin_b
	insmod "/fixtures/$choice.ko" && touch_twin "$choice" && rmmod "$choice"
}

# CPU 0 stays online. NMIs land wherever it is, which is often the timer's handler.
injector() {
	pick pebs ibs
	set_param inject "$choice cpu=0 count=20 address=init_task+$((RANDOM % 1024))"
}

unloader() {
	pick stats status profile resolve
	{ ! rmmod typeprof; } <"$DEBUGFS/$choice" && sleep 1
}

# Set $now to the seconds since boot, without starting a process.
read_clock() {
	IFS=. read -r now _ </proc/uptime
}

# act NUMBER ACTOR: repeat its step until told to stop. A reader needs one for each file.
act() {
	local steps=0 least=3 longest=0 start

	[ $2 != reader ] || least=5
	RANDOM=$((SEED * 100 + $1))
	until [ -e stop ]; do
		read_clock
		start=$now
		$2 >"$2.output" 2>&1 || echo "step $steps ($choice): $(cat "$2.output")" >>"$2.errors"
		read_clock
		longest=$((now - start > longest ? now - start : longest))
		steps=$((steps + 1))
		[ $steps != $least ] || : >"$2.done"
		sleep 0.$((RANDOM % 3))
	done
	echo "$steps steps; the longest took $longest s" >"$2.steps"
}

rmmod_with_a_file_open() {
	exec 4<"$DEBUGFS/$1"
	read -r _ <&4
	refused "rmmod is refused while $1 is open" rmmod typeprof
	ok "$1 can still be read" cat <&4
	exec 4<&-
}

twin_is_counted() {
	touch_twin "$1" && grep -q "$1.*counter" "$DEBUGFS/stats"
}

start_actors() {
	local number=0 actor

	rm -f stop ./*.done
	actor_ids=
	for actor; do
		number=$((number + 1))
		act $number "$actor" &
		actor_ids="$actor_ids $!"
	done
}

stop_actors() {
	local actor

	for actor; do
		until [ -e "$actor.done" ]; do
			sleep 1
		done
	done
	touch stop
	wait $actor_ids
	for actor; do
		is "$actor works" "$(head "$actor.errors" 2>/dev/null)" ""
		diag "$actor: $(cat "$actor.steps")"
	done
}

diag "SEED=$SEED STRESS_SECONDS=$STRESS_SECONDS"
# At the usual limit an emulated CPU would do nothing but take samples. Set one that
# it can bear, and keep the kernel from lowering it.
echo "${STRESS_RATE:-2000}" >$MAX_RATE
echo 100 >/proc/sys/kernel/perf_cpu_time_max_percent
allow_log 'Dynamic interrupt throttling disabled|trace_kprobe|Could not probe'
# QEMU leaves a function-call IPI pending in a CPU that comes online. Hotplug beside
# insmod and rmmod of any module logs this, with typeprof never loaded.
allow_log 'APIC: Stale IRR: 10000000,'
load_typeprof event=cpu-clock
set_highest_rate

# A read analyses each newly sampled function, which needs much of an emulated CPU.
sh -c 'renice -n 10 $$ && exec "$@"' sh stress-ng --quiet --seed "$SEED" --timeout 0 \
	--fork 1 --dentry 1 --pipe 1 --mmap 1 --mmap-bytes 4m --sock 1 &
workload=$!
# As it starts, it reads about each CPU's caches in sysfs, and crashes if that CPU goes
# offline between an open() and its read().
wait_for 120 pidof stress-ng-sock >/dev/null || bail "stress-ng starts"
start_actors $ACTORS
sleep "$STRESS_SECONDS"
stop_actors $ACTORS
ok "stress-ng ran throughout" kill $workload
wait $workload
is "it ends well" $? 0 || diag "$(dmesg | grep -A1 segfault)"
if [ "$STRESS_SECONDS" -ge 600 ]; then
	is "no actor was starved" "$(awk '$1 < 10 { print FILENAME }' ./*.steps)" ""
fi

# NMIs within the timer's handler, which has the same tables half updated.
load_typeprof event=cpu-clock
set_highest_rate
stat-loop / 600 &
ok "NMIs nest in the timer's handler" \
	set_param inject "pebs cpu=0 count=3 inside=typeprof:tp_count_sample"
kill $!
set_param enable 0
counts_add_up

# With a known number of samples, none may be lost while the rest goes on.
load_typeprof enable=0
start_actors reader hotplugger swapper
for _ in $(seq 10); do
	injector
done
stop_actors reader hotplugger swapper
is "each of 200 injected samples is counted once" "$(placed_samples)" 200

load_typeprof event=cpu-clock
load_fixture twin_a
ok "a module's samples get its types" wait_for 300 twin_is_counted twin_a
address=$(address_of twin_a_touch)
rmmod twin_a
load_fixture twin_b
if [ "$(address_of twin_b_touch)" = "$address" ]; then
	ok "its successor's get the successor's" wait_for 300 twin_is_counted twin_b
	cat "$DEBUGFS/profile" >profile
	is "no answer outlives its module" "$(stale_answers profile)" ""
else
	fail "another module loads at the same address"
fi

for file in stats profile; do
	load_typeprof
	rmmod_with_a_file_open $file
done
kmemleak_finds_nothing

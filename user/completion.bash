# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Bash completion for typeprof-dump.

# The names that --struct accepts, in the profiles named on this command line.
_typeprof_dump_types() {
	local i inputs=()

	for ((i = 1; i < ${#words[@]}; i++)); do
		case ${words[i]} in
		-i | --input | --diff | --vs) inputs+=(--input "${words[i + 1]/#\~/$HOME}") ;;
		--input=*) inputs+=("${words[i]}") ;;
		esac
	done
	# compgen expands its word list, and a profile may come from anyone.
	"${words[0]/#\~/$HOME}" "${inputs[@]}" --list-types 2>/dev/null |
		grep -E '^[[:alnum:]_.]+$'
}

_typeprof_dump() {
	# _init_completion sets these.
	# shellcheck disable=SC2034
	local cur prev words cword split
	local i choices

	_init_completion -s || return
	for ((i = 1; i < COMP_CWORD; i++)); do
		if [[ ${COMP_WORDS[i]} == -- ]]; then
			_command_offset $((i + 1))
			return
		fi
	done

	case $prev in
	-s | --struct | --owner) choices=$(_typeprof_dump_types) ;;
	-e | --event)
		choices='auto sharing cpu-clock nmi-clock cycles l1d-miss llc-miss mem-loads mem-stores'
		choices+=' load-store watch:'
		;;
	--sort) choices='weight samples reads writes latency' ;;
	--line-size) choices='64 128' ;;
	-p | --pid)
		_pids
		return
		;;
	--source | -G | --cgroup)
		_filedir -d
		return
		;;
	--interval | --watch | --operations)
		return
		;;
	-f | --function | -n | --top | -d | --duration | -F | --freq | -c | --period | -C | --cpus)
		return
		;;
	*)
		if [[ $cur != -* ]]; then
			_filedir
			return
		fi
		choices=$("${words[0]/#\~/$HOME}" --help | sed -n 's/^  \(-., \|    \)\(--[a-z-]*\).*/\2/p')
		;;
	esac
	mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
	[[ ${COMPREPLY[0]-} != *: ]] || compopt -o nospace
}

complete -F _typeprof_dump typeprof-dump

# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# typeprof-dump loads the module for a recording, and unloads it again.

. /tests/lib-tool.sh

unload_typeprof
complains "the module is not loaded" 'not loaded.*insmod' typeprof-dump
complains "--resolve without the module" 'not loaded.*insmod' typeprof-dump --resolve

mkdir -p bare/user tree/user
cp "$(command -v typeprof-dump)" bare/user
complains "a module that is not installed" 'cannot load the module' bare/user/typeprof-dump -d 1

cp bare/user/typeprof-dump tree/user
cp /typeprof.ko tree
complains "a refused setting after loading" 'cannot set cpus' \
	tree/user/typeprof-dump --cpus 9999 --duration 1
refused "the module is unloaded after an error" test -d "$PARAMS"

tree/user/typeprof-dump -- touch ran 2>stderr &
recorder=$!
wait_for 120 test -e "$DEBUGFS/status"
kill -INT $recorder
wait $recorder
like "Ctrl-C during the analysis is an error" "$? $(cat stderr)" '^1 .*before the recording began'
refused "the command has not run then" test -e ran

tree/user/typeprof-dump --save recorded.tp -- sh -c "cat $DEBUGFS/status >began; exec sleep 600" &
recorder=$!
ok "a recording loads the module that was built beside the program" wait_for 500 test -s began
like "its command starts after the analysis" "$(cat began)" '^analysis: complete$'
wait_for 120 grep -q '^samples: [1-9]' "$DEBUGFS/status"
kill -INT $recorder
wait $recorder
is "Ctrl-C ends it with success" $? 0
refused "the module is unloaded afterwards" test -d "$PARAMS"
like "the profile opens without the module" "$(typeprof-dump --input recorded.tp 2>&1)" '^Event '

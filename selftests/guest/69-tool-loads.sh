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

# Ctrl-C does not wait for the analysis, which keeps this test short.
tree/user/typeprof-dump --duration 600 --save recorded.tp &
recorder=$!
ok "a recording loads the module that was built beside the program" wait_for 120 is_recording
wait_for 120 grep -q '^samples: [1-9]' "$DEBUGFS/status"
kill -INT $recorder
wait $recorder
is "Ctrl-C ends it with success" $? 0
refused "the module is unloaded afterwards" test -d "$PARAMS"
like "the profile opens without the module" "$(typeprof-dump --input recorded.tp 2>&1)" '^Event '

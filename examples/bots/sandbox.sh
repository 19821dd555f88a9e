#!/bin/sh
# For games arena --wrap. A bot gets no network, and can read only its own folder and the system's
# programs. Keep this beside node_modules, and each bot in a folder of its own.
here=$(dirname "$(realpath "$0")")
case "$here/" in "$(pwd -P)"/*) echo "Give the bot a folder of its own." >&2; exit 1 ;; esac
node=$(realpath "$(command -v node)")
for java in /etc/java*; do set -- --ro-bind-try "$java" "$java" "$@"; done
exec bwrap --unshare-all --cap-drop ALL --die-with-parent --new-session \
  --clearenv --setenv PATH /usr/bin:/bin --proc /proc --dev /dev --size 100000000 --tmpfs /tmp \
  --ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
  --ro-bind-try /etc/alternatives /etc/alternatives --ro-bind "$node" "$node" \
  --ro-bind-try "$here/node_modules" "$here/node_modules" --ro-bind "$PWD" "$PWD" "$@"

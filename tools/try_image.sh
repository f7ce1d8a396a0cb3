#!/bin/sh
# Builds the Dockerfile and plays a hand in the image, with no Docker engine and no image registry.
# Debian's Python stands in for the base image. Run it as root, with buildah and mmdebstrap.
# Usage: tools/try_image.sh [BASE.tar]    The base is made if that file is not there, and kept.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
base=${1:-$work/base.tar}
export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
buildah() { command buildah --storage-driver vfs --root "$work/root" --runroot "$work/run" "$@"; }

[ -f "$base" ] || mmdebstrap --variant=minbase --include=python3-venv,ca-certificates bookworm "$base"
box=$(buildah from scratch)
buildah add --quiet "$box" "$base" /
buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin "$box"
buildah run "$box" python3 -m venv /usr/local
# So that pip trusts whatever this host trusts.
buildah copy --quiet "$box" /etc/ssl/certs/ca-certificates.crt /etc/host.crt
buildah config --env PIP_CERT=/etc/host.crt "$box"
buildah commit --quiet --rm "$box" base

buildah build --from localhost/base --tag fivestud .
box=$(buildah from localhost/fivestud)
buildah run "$box" sh -c 'test "$(id -un)" = fivestud && touch /data/writable'
buildah run "$box" python - <tools/play_demo.py

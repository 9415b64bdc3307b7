#!/bin/bash
# Builds everything, and runs the lit and unit tests.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=utils/packages.sh
source utils/packages.sh
install_missing mpich
utils/build.sh all check-harden

# What a page's shell starts with. The runner sets the variables that begin with PAGE_.
set -eo pipefail

# Start a command that runs until it is stopped, and return once it has printed the given words.
start_until() {
    local log
    log=$(mktemp "$PAGE_SCRATCH/log.XXXXXX")
    command kanjo "${@:2}" >"$log" 2>&1 &
    until grep -q "$1" "$log"; do
        kill -0 $! || { cat "$log"; return 1; }
        sleep 0.05
    done
    cat "$log"
    if grep -q KANJO_API_TOKEN= "$log"; then export "$(grep -o 'KANJO_API_TOKEN=.*' "$log")"; fi
}

kanjo() {
    case "$*" in
        *--help*) command kanjo "$@" ;;
        serve*) start_until Serving "$@" --host 127.0.0.1 --port "$PAGE_PORT" ;;
        worker*) start_until "is ready" "$@" ;;
        *) command kanjo "$@" ;;
    esac
}

not_here() { echo "$1 does not run in a test. Mark the block as not run." >&2; return 1; }
docker() { not_here docker; }
pip() { not_here pip; }
uv() { if [[ $1 == run && $2 =~ ^(kanjo|python)$ ]]; then "${@:2}"; else not_here "uv $*"; fi; }

curl() { command curl --silent --show-error --fail-with-body --noproxy '*' "$@" && echo; }
redis-cli() { command redis-cli -e -u "${KANJO_REDIS_URL:?the page needs redis}" "$@"; }

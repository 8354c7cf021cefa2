#!/bin/sh
# Add a dataset, train and predict, with nothing but curl.
#   KANJO_API_TOKEN=... sh http.sh
set -eu

api() {
  path=$1
  shift
  curl --silent --show-error --fail-with-body --write-out '\n' \
    --header "Authorization: Bearer $KANJO_API_TOKEN" "${KANJO_URL:-http://127.0.0.1:8000}/v1/$path" "$@"
}

# Submit a job, wait for it, and print it. A job that fails is still a 200, so look at its state.
run() {
  job=$(api "jobs?wait=120" --header "Content-Type: application/json" --data "$1") || true
  printf '%s\n' "$job"
  case $job in *'"state":"succeeded"'*) ;; *) exit 1 ;; esac
}

api datasets/shop --form "file=@$(dirname "$0")/../reviews_en.csv"
run '{"kind": "train", "dataset": "shop"}'
run '{"kind": "predict", "model": "shop", "texts": ["Excellent, I love it", "Terrible, it broke in a day"]}'

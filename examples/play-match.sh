#!/usr/bin/env bash
# Plays a first-to-3 match against the computer with curl and jq, taking every move from a hint.
#
#   examples/play-match.sh [URL] [LEVEL]
set -euo pipefail

url=${1:-http://127.0.0.1:8000}
level=${2:-easy}

# With a token of our own and a key on every POST, curl can safely retry anything.
token=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
api() { curl --silent --show-error --fail --retry 8 --retry-all-errors -H "Authorization: Bearer $token" "$url$1" "${@:2}"; }

match=$(api /v1/matches -H "Idempotency-Key: create" -d "$(jq -n --arg level "$level" \
  '{red: {name: "curl"}, white: {computer: $level}, first_to: 3}')")
id=$(jq -r .id <<<"$match")

while read -r status game turn version < <(jq -r '"\(.status) \(.game.id) \(.game.turn) \(.version)"' <<<"$match") &&
  [[ $status == active ]]; do
  if [[ $turn == red ]]; then
    move=$(api "/v1/games/$game/hint?nodes=20000" | jq -c "{move: .move.notation, version: $version}")
    api "/v1/games/$game/moves" -H "Idempotency-Key: move-$version" -d "$move" >/dev/null
  fi
  # This answers at once, unless the computer is still thinking.
  match=$(api "/v1/matches/$id?after=$version&wait=30")
done

jq -r '.games[] | "Game \(.number): \(.result.winner // "nobody") wins (\(.result.reason))"' <<<"$match"
jq -r '"Match \(.id): \(.winner // "nobody") wins, red \(.score.red), white \(.score.white), drawn \(.score.draws)"' <<<"$match"

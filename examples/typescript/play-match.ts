// Plays a first-to-2 match against the computer through a generated client, taking every move from a hint.
// Then it changes the token, reads the record and exports the games. With --erase it erases the player at the end.
//
//   npm ci && npm run build && npm start -- [URL [--erase]]
import { randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./build/schema.js";

type Schemas = components["schemas"];

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const api = createClient<paths>({
  baseUrl: process.argv[2] ?? "http://127.0.0.1:8000",
  headers: { Authorization: `Bearer ${randomUUID()}` },
});

let match: Schemas["CheckersMatch"] = ok(
  await api.POST("/v1/matches", {
    params: { header: { "Idempotency-Key": "create" } },
    body: { red: { name: "TypeScript" }, white: { computer: "easy" }, first_to: 2 },
  }),
);

while (match.status === "active" && match.game) {
  const { id, turn, you, version } = match.game;
  if (you.includes(turn)) {
    const path = { game_id: id };
    const hint = ok(await api.GET("/v1/games/{game_id}/hint", { params: { path, query: { nodes: 20_000 } } }));
    ok(
      await api.POST("/v1/games/{game_id}/moves", {
        params: { path, header: { "Idempotency-Key": `move-${version}` } },
        body: { move: hint.move.notation, version },
      }),
    );
  }
  // This answers at once, unless the computer is still thinking.
  match = ok(
    await api.GET("/v1/matches/{match_id}", {
      params: { path: { match_id: match.id }, query: { after: version, wait: 30 } },
    }),
  );
}

const { red, white, draws } = match.score;
console.log(`Match ${match.id}: red ${red}, white ${white}, drawn ${draws}`);

const { token } = ok(await api.POST("/v1/me/token", { body: { token: randomUUID() } }));
const headers = { Authorization: `Bearer ${token}` };
const record = ok(await api.GET("/v1/me", { headers })).games;
const won = ok(await api.GET("/v1/games", { headers, params: { query: { result: "red" } } })).items;
const exported = ok(await api.GET("/v1/me/pdn", { headers, parseAs: "text" })).split("[Result ").length - 1;
console.log(
  `Record: ${record.wins} wins, ${record.losses} losses. Listed ${won.length} wins, and exported ${exported} games.`,
);
if (process.argv.includes("--erase")) {
  const { error } = await api.DELETE("/v1/me", { headers });
  if (error) throw new Error(`${error.code}: ${error.detail}`);
}

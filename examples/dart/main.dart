// Two players meet in a room with no clock. Red plays a hint, and White tries a move that is not legal.
// They then meet by seek for a rated game.
//
// docs/mobile.md shows how to generate the `openapi` package. Then: dart run main.dart [URL]
import 'dart:convert';
import 'dart:math';

import 'package:http/http.dart' show MultipartFile;
import 'package:openapi/api.dart';

/// A client for a new player. An app keeps the token in the keychain.
ApiClient newPlayer(String url) {
  final random = Random.secure();
  final token = base64UrlEncode(List.generate(24, (_) => random.nextInt(256)));
  return ApiClient(basePath: url, authentication: HttpBearerAuth()..accessToken = token);
}

Future<void> main(List<String> arguments) async {
  final url = arguments.firstOrNull ?? 'http://127.0.0.1:8000';
  final ada = newPlayer(url), ben = newPlayer(url);

  final settings = RoomRequest(name: 'Zoë', color: ColorOrRandom.red, moveSeconds: 0, hints: true);
  final room = (await LobbyApi(ada).createRoom(roomRequest: settings))!;
  final match = (await LobbyApi(ben).joinRoom(room.roomCode!, joinRequest: JoinRequest(name: 'Ben')))!;
  final id = match.game!.id;
  print('${match.players.red!.name} plays ${match.players.white!.name}. Clock: ${match.game!.clock}');

  final hint = (await GamesApi(ada).getGameHint(id, move: '11-15', nodes: 1000))!;
  print('Hint: ${hint.move.notation}. ${hint.reasons.first.text}');
  final move = MoveRequest(move: hint.move.notation, version: match.version);
  await GamesApi(ada).playMove(id, move, idempotencyKey: 'move-${match.version}');

  final game = (await GamesApi(ben).getGame(id, after: match.version, wait: 30))!;
  print('Played: ${game.moves.join(' ')}. To move: ${game.turn}');
  try {
    await GamesApi(ben).playMove(id, MoveRequest(move: '22-15'));
  } on ApiException catch (refusal) {
    final problem = Problem.fromJson(jsonDecode(refusal.message!))!;
    print('Refused: ${problem.code}, with ${problem.legalMoves.length} legal moves');
  }

  final pdn = (await PdnApi(ada).exportGame(id))!;
  final imported = (await PdnApi(ada).importGames(MultipartFile.fromString('file', pdn), dryRun: true))!;
  print('Read back from PDN: ${imported.games.single.tags['Black']}');

  SeekRequest blitz() => SeekRequest(rated: true, clockSeconds: 300, incrementSeconds: 3);
  await LobbyApi(ada).createSeek(seekRequest: blitz());
  final rated = (await LobbyApi(ben).createSeek(seekRequest: blitz()))!.game!;
  await GamesApi(rated.you.single.toString() == 'red' ? ben : ada).playMove(rated.id, MoveRequest(move: '11-15'));
  await GamesApi(ben).resignGame(rated.id);
  print('Rated: ${rated.clock!.redMs} ms, then ${(await MeApi(ada).getMe())!.ratings.single.rating}');
  ada.client.close();
  ben.client.close();
}

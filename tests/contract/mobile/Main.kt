// Does with the generated Kotlin models what examples/dart/main.dart does with the whole Dart client.
import com.google.gson.Gson
import com.google.gson.JsonParser
import com.squareup.moshi.read
import com.squareup.moshi.write
import java.net.HttpURLConnection
import java.net.URI
import java.util.UUID
import kotlin.reflect.typeOf
import org.openapitools.client.models.*

class Caller(val url: String, val token: UUID = UUID.randomUUID()) {
    inline fun <reified T> call(path: String, body: Any? = null): T {
        val request = URI("$url/v1/$path").toURL().openConnection() as HttpURLConnection
        request.setRequestProperty("Authorization", "Bearer $token")
        request.doOutput = body != null
        body?.let { request.outputStream.write(Gson().toJson(write(it)).toByteArray()) }
        val answer = if (request.responseCode < 400) request.inputStream else request.errorStream
        return read(JsonParser.parseReader(answer.reader()), typeOf<T>()) as T
    }
}

fun main(arguments: Array<String>) {
    val (ada, ben) = List(2) { Caller(arguments[0]) }
    val settings = RoomRequest(name = "Zoë", color = ColorOrRandom.red, moveSeconds = 0, hints = true)
    val room = ada.call<MatchWithToken>("rooms", settings)
    val match = ben.call<MatchWithToken>("rooms/${room.roomCode}/join", JoinRequest(name = "Ben"))
    val id = match.game!!.id
    println("${match.players.red!!.name} plays ${match.players.white!!.name}. Clock: ${match.game.clock}")

    val hint = ada.call<Hint>("games/$id/hint?move=11-15&nodes=1000")
    println("Hint: ${hint.move.notation}. ${hint.reasons.first().text}")
    ada.call<Game>("games/$id/moves", MoveRequest(move = hint.move.notation, version = match.version))

    val game = ben.call<Game>("games/$id?after=${match.version}&wait=30.0")
    println("Played: ${game.moves.joinToString(" ")}. To move: ${game.turn}")
    val problem = ben.call<Problem>("games/$id/moves", MoveRequest(move = "22-15"))
    println("Refused: ${problem.code}, with ${problem.legalMoves!!.size} legal moves")

    val blitz = SeekRequest(rated = true, clockSeconds = 300, incrementSeconds = 3)
    ada.call<MatchWithToken>("seeks", blitz)
    val rated = ben.call<MatchWithToken>("seeks", blitz).game!!
    (if (rated.you.single().toString() == "red") ben else ada).call<Game>("games/${rated.id}/moves", MoveRequest(move = "11-15"))
    ben.call<Game>("games/${rated.id}/resign", ResignRequest())
    println("Rated: ${rated.clock!!.redMs} ms, then ${ada.call<Me>("me").ratings.single().rating}")
}

// What the generated models need of Moshi, which is in neither Debian nor conda-forge: its annotations, and its rules.
// A null is left out when writing. When reading, an unknown field is skipped and a constructor checks each value.
package com.squareup.moshi

import com.google.gson.JsonElement
import java.time.LocalDate
import java.time.OffsetDateTime
import kotlin.reflect.KClass
import kotlin.reflect.KParameter
import kotlin.reflect.KType
import kotlin.reflect.full.findAnnotation
import kotlin.reflect.full.memberProperties
import kotlin.reflect.full.primaryConstructor

annotation class Json(val name: String)

annotation class JsonClass(val generateAdapter: Boolean)

private val KParameter.key get() = findAnnotation<Json>()!!.name

fun write(value: Any): Any = when {
    value is Enum<*> -> value.toString()
    value is List<*> -> value.map { write(it!!) }
    !value::class.isData -> value
    else -> value::class.primaryConstructor!!.parameters.mapNotNull { parameter ->
        value::class.memberProperties.first { it.name == parameter.name }.call(value)?.let { parameter.key to write(it) }
    }.toMap()
}

fun read(json: JsonElement, type: KType): Any? {
    if (json.isJsonNull) return null.also { require(type.isMarkedNullable) { "$type may not be null" } }
    val kind = type.classifier as KClass<*>
    return when (kind) {
        String::class -> json.asString
        Boolean::class -> json.asBoolean
        Int::class -> json.asBigDecimal.intValueExact()
        Long::class -> json.asBigDecimal.longValueExact()
        Double::class -> json.asDouble
        LocalDate::class -> LocalDate.parse(json.asString)
        OffsetDateTime::class -> OffsetDateTime.parse(json.asString)
        List::class -> json.asJsonArray.map { read(it, type.arguments[0].type!!) }
        Map::class -> json.asJsonObject.entrySet().associate { it.key to read(it.value, type.arguments[1].type!!) }
        else -> kind.java.enumConstants?.first { it.toString() == json.asString } ?: kind.primaryConstructor!!.run {
            val given = json.asJsonObject
            callBy(parameters.filter { given.has(it.key) }.associateWith { read(given[it.key], it.type) })
        }
    }
}

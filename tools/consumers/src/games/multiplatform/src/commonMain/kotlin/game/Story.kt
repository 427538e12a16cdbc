package game

fun tell(opens: Boolean) = if (opens) "The lever opens the door" else "Nothing happens"

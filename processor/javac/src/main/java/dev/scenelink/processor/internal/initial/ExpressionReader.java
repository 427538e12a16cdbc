package dev.scenelink.processor.internal.initial;

import dev.scenelink.processor.internal.declared.Initial;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a literal, a constant's name or a call with such arguments. All else is computed. */
final class ExpressionReader {
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:u+(\\p{XDigit}{4})|[0-3]?[0-7]{1,2}|.)|\\$[\\p{L}_{`]");

  private final List<Token> tokens;
  private final boolean isKotlin;
  private int at;

  private ExpressionReader(List<Token> tokens, int start, boolean isKotlin) {
    this.tokens = tokens;
    this.at = start;
    this.isKotlin = isKotlin;
  }

  /** The expression that starts at this token. */
  static Initial read(List<Token> tokens, int start, boolean isKotlin) {
    return new ExpressionReader(tokens, start, isKotlin).whole();
  }

  private Initial whole() {
    Initial value;
    try {
      value = operand();
    } catch (IllegalArgumentException e) {
      return Initial.COMPUTED; // A literal of a kind that is not read here, such as 1u.
    }
    Token next = peek();
    boolean newStatement =
        isKotlin && next.startsLine() && (next.is("@") || (next.isWord() && !next.is("as")));
    return next.is("", ";", ",") || newStatement ? value : Initial.COMPUTED;
  }

  private Initial operand() {
    boolean negative = peek().is("-");
    at += negative ? 1 : 0;
    Token first = take();
    String text = first.text();
    if (text.matches("\\.?\\d.*")) {
      return new Initial.Literal(
          number(negative ? "-" : "", text.replace("_", "").toLowerCase(Locale.ROOT)));
    } else if (negative || text.startsWith("\"\"\"")) {
      return Initial.COMPUTED;
    } else if (text.startsWith("\"") && text.length() > 1) {
      return string(text.substring(1, text.length() - 1));
    } else if (first.is("true", "false", "null")) {
      return new Initial.Literal(first.is("null") ? null : first.is("true"));
    } else if (first.is("{") && !isKotlin) {
      return new Initial.Call("[]", argumentsOf(first));
    }
    return first.isWord() ? nameOrCall(first) : Initial.COMPUTED;
  }

  private Initial nameOrCall(Token first) {
    String qualifier = "";
    boolean isNew = first.is("new") && !isKotlin;
    String name = (isNew ? take() : first).text();
    while (peek().is(".")) {
      at++;
      qualifier = name;
      name = take().text();
    }
    skipTypeArguments();
    if (peek().is("(")) {
      return new Initial.Call(name, argumentsOf(take()));
    } else if (peek().is("[") && isNew) {
      List<Initial> size = argumentsOf(take());
      if (size.isEmpty()) {
        return new Initial.Call("[]", argumentsOf(take()));
      }
      return size.equals(List.of(new Initial.Literal(0L)))
          ? new Initial.Call("[]", List.of())
          : Initial.COMPUTED;
    }
    return new Initial.Name(qualifier, name);
  }

  private void skipTypeArguments() {
    int end = at;
    while (Token.at(tokens, end).is("<", ">", ".", "?")
        || (end > at && Token.at(tokens, end).isWord())) {
      end++;
    }
    if (peek().is("<") && Token.at(tokens, end - 1).is(">") && Token.at(tokens, end).is("(")) {
      at = end;
    }
  }

  private List<Initial> argumentsOf(Token brackets) {
    List<Token> inside = brackets.inside();
    List<Initial> arguments = new ArrayList<>();
    for (int i = 0; i < inside.size(); i++) {
      if (i == 0 || inside.get(i - 1).is(",")) {
        arguments.add(read(inside, i, isKotlin));
      }
    }
    return arguments;
  }

  private Number number(String sign, String text) {
    int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : 10;
    if (radix == 10 && text.endsWith("f")) {
      return Float.valueOf(sign + text);
    } else if (radix == 10 && text.matches(".*[.ed].*")) {
      return Double.valueOf(sign + text);
    }
    String digits = text.substring(radix == 10 ? 0 : 2).replaceFirst("l$", "");
    long value =
        new BigInteger(sign + digits, radix == 10 && digits.startsWith("0") ? 8 : radix)
            .longValue();
    // In Java, 0xffffffff is the int -1.
    return isKotlin || text.endsWith("l") ? value : (long) (int) value;
  }

  private Initial string(String quoted) {
    StringBuilder text = new StringBuilder();
    Matcher escape = ESCAPE.matcher(quoted);
    while (escape.find()) {
      String found = escape.group();
      if (found.startsWith("$") && isKotlin) {
        return Initial.COMPUTED;
      }
      String meant =
          escape.group(1) != null
              ? Character.toString(Integer.parseInt(escape.group(1), 16))
              : found.replace("\\$", "$").translateEscapes();
      escape.appendReplacement(text, Matcher.quoteReplacement(meant));
    }
    return new Initial.Literal(escape.appendTail(text).toString());
  }

  private Token peek() {
    return Token.at(tokens, at);
  }

  private Token take() {
    return Token.at(tokens, at++);
  }
}

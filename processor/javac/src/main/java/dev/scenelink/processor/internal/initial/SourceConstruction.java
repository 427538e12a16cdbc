package dev.scenelink.processor.internal.initial;

import dev.scenelink.processor.internal.declared.Construction;
import dev.scenelink.processor.internal.declared.Initial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds, in the text of a Java or Kotlin source, what one class gives its fields. */
public final class SourceConstruction implements Construction {
  private static final Set<String> CHANGES =
      Set.of("=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=");
  private static final Set<String> CONTROL =
      Set.of("if", "else", "for", "while", "do", "return", "case", "->", "?");
  private static final Set<String> DECLARATIONS =
      Set.of("class", "interface", "object", "fun", "val", "var", "typealias");
  private static final Initial IN_CONSTRUCTOR = new Initial.Unknown("a constructor decides it");

  private final boolean isKotlin;

  /** What stands between the class's name and its body. */
  private final List<Token> header;

  private final List<Token> body;

  private final List<List<Token>> initializerBlocks = new ArrayList<>();
  private final List<Constructor> constructors = new ArrayList<>();

  /** One that stands in the class's body. */
  private record Constructor(List<Token> parameters, boolean callsAnother, List<Token> code) {
    boolean takesLevelObject() {
      return parameters.stream().anyMatch(token -> token.is("LevelObject"))
          && parameters.stream().noneMatch(token -> token.is(","));
    }
  }

  private SourceConstruction(List<Token> declaration, boolean isKotlin) {
    int end = 1;
    while (end < declaration.size()
        && !declaration.get(end).is("{")
        && !(isKotlin && DECLARATIONS.contains(declaration.get(end).text()))) {
      end++;
    }
    this.isKotlin = isKotlin;
    this.header = declaration.subList(1, end);
    this.body = Token.at(declaration, end).inside();
    for (int i = 0; i < body.size(); i++) {
      addBlockAt(i, declaration.get(0).text());
    }
  }

  /** Reads the class that has these simple names, from the outermost one in. */
  public static Construction of(String source, boolean isKotlin, List<String> simpleNames) {
    List<Token> scope = Lexer.tokensOf(source, isKotlin);
    Construction found = Construction.unknown("its class was not found in its source");
    for (String name : simpleNames) {
      int at = 1;
      while (at < scope.size()
          && !(scope.get(at).is(name)
              && scope.get(at - 1).is("class", "interface", "enum", "record", "object"))) {
        at++;
      }
      if (at >= scope.size()) {
        return Construction.unknown("its class was not found in its source");
      }
      SourceConstruction type = new SourceConstruction(scope.subList(at, scope.size()), isKotlin);
      scope = type.body;
      found = type;
    }
    return found;
  }

  private void addBlockAt(int at, String className) {
    Token token = body.get(at);
    Token before = Token.at(body, at - 1);
    if (token.is("{") && (isKotlin ? before.is("init") : before.is("", ";", "{"))) {
      initializerBlocks.add(token.inside());
    } else if (token.is(isKotlin ? "constructor" : className)
        && Token.at(body, at + 1).is("(")
        && !before.is("new", ".", "@")) {
      int next = at + 2;
      while (next < body.size()
          && (isKotlin ? body.get(next).is(":", "this", "super", "(") : !body.get(next).is("{"))) {
        next++;
      }
      List<Token> code = Token.at(body, next).inside();
      boolean callsAnother =
          isKotlin
              ? Token.at(body, at + 3).is("this")
              : Token.at(code, 0).is("this") && Token.at(code, 1).is("(");
      constructors.add(new Constructor(body.get(at + 1).inside(), callsAnother, code));
    }
  }

  @Override
  public Optional<Initial> assigns(String field) {
    return assigns(field, constructors);
  }

  private Optional<Initial> assigns(String field, List<Constructor> candidates) {
    Optional<Initial> last =
        isKotlin ? parameter(field).or(() -> property(body, field)) : javaField(field);
    for (List<Token> block : initializerBlocks) {
      if (changes(block, field)) {
        last = Optional.of(assignedIn(block, field));
      }
    }
    for (Constructor constructor : candidates) {
      if (changes(constructor.code(), field)) {
        // In Kotlin, one that calls another stands beside the primary constructor.
        boolean isSure = candidates.size() == 1 && !constructor.callsAnother();
        last = Optional.of(isSure ? assignedIn(constructor.code(), field) : IN_CONSTRUCTOR);
      }
    }
    return last;
  }

  @Override
  public Construction asCalled(boolean prefersLevelObject) {
    Optional<Constructor> called =
        constructors.stream()
            .filter(each -> prefersLevelObject && each.takesLevelObject())
            .findFirst()
            .or(
                () ->
                    constructors.stream().filter(each -> each.parameters().isEmpty()).findFirst());
    if (called.isEmpty() || called.get().callsAnother()) {
      return this;
    }
    List<Constructor> only = List.of(called.get());
    return Construction.of(field -> assigns(field, only), calls(only));
  }

  @Override
  public Set<String> calls() {
    return calls(constructors);
  }

  private Set<String> calls(List<Constructor> candidates) {
    Set<String> names = new HashSet<>();
    initializerBlocks.forEach(block -> addCalls(block, names));
    candidates.forEach(constructor -> addCalls(constructor.code(), names));
    for (int i = 1; !isKotlin && i < body.size(); i++) {
      if (body.get(i - 1).is("=") && isOwnCall(body, i)) {
        names.add(body.get(i).text());
      }
    }
    return names;
  }

  private static void addCalls(List<Token> code, Set<String> names) {
    for (int i = 0; i < code.size(); i++) {
      if (isOwnCall(code, i)) {
        names.add(code.get(i).text());
      }
      addCalls(code.get(i).inside(), names);
    }
  }

  private static boolean isOwnCall(List<Token> code, int at) {
    return code.get(at).isWord()
        && Token.at(code, at + 1).is("(")
        && !Token.at(code, at - 1).is("new")
        && !isOfAnother(code, at);
  }

  @Override
  public Construction method(String name) {
    List<Token> code = new ArrayList<>();
    for (int i = 0; i < body.size(); i++) {
      if (body.get(i).is(name) && isOwnCall(body, i) && !Token.at(body, i - 1).is("=")) {
        for (int at = i + 2; at < body.size() && !endsMethod(body.get(at)); at++) {
          code.add(body.get(at));
          if (body.get(at).is("{")) {
            break;
          }
        }
      }
    }
    Set<String> calls = new HashSet<>();
    addCalls(code, calls);
    return Construction.of(
        field -> Optional.of(Initial.COMPUTED).filter(any -> changes(code, field)), calls);
  }

  private boolean endsMethod(Token token) {
    return token.is(";")
        || (isKotlin && (DECLARATIONS.contains(token.text()) || token.is("init", "constructor")));
  }

  @Override
  public boolean passesArguments() {
    return isKotlin
        && (header.stream()
                .dropWhile(token -> !token.is(":"))
                .anyMatch(token -> !token.inside().isEmpty())
            || !constructors.isEmpty());
  }

  private Optional<Initial> javaField(String field) {
    for (int i = 0; i < body.size(); i++) {
      if (body.get(i).is(field)) {
        int next = Token.at(body, i + 1).is("[") ? i + 2 : i + 1;
        if (Token.at(body, next).is("=")) {
          return Optional.of(ExpressionReader.read(body, next + 1, false));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Initial> parameter(String field) {
    for (Token brackets : header) {
      if (declarationOf(brackets.inside(), field) >= 0) {
        Optional<Initial> given =
            property(brackets.inside(), field).filter(any -> constructors.isEmpty());
        return Optional.of(given.<Initial>map(Initial.Parameter::new).orElse(IN_CONSTRUCTOR));
      }
    }
    return Optional.empty();
  }

  private static int declarationOf(List<Token> tokens, String property) {
    for (int i = 1; i < tokens.size(); i++) {
      if (tokens.get(i).is(property) && tokens.get(i - 1).is("val", "var")) {
        return i;
      }
    }
    return -1;
  }

  private static Optional<Initial> property(List<Token> tokens, String name) {
    int declared = declarationOf(tokens, name);
    for (int i = declared + 1; declared >= 0 && i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.is("=", "by")) {
        return Optional.of(
            token.is("=") ? ExpressionReader.read(tokens, i + 1, true) : Initial.COMPUTED);
      } else if (token.is(",", ";", "get", "set") || DECLARATIONS.contains(token.text())) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Whether the code may assign the field. */
  private static boolean changes(List<Token> code, String field) {
    for (int i = 0; i < code.size(); i++) {
      if (changesAt(code, i, field) || changes(code.get(i).inside(), field)) {
        return true;
      }
    }
    return false;
  }

  private static boolean changesAt(List<Token> code, int at, String field) {
    return code.get(at).is(field)
        && !isOfAnother(code, at)
        && (CHANGES.contains(Token.at(code, at + 1).text())
            || Token.at(code, at - 1).is("++", "--"));
  }

  private static boolean isOfAnother(List<Token> code, int at) {
    return Token.at(code, at - 1).is(".") && !Token.at(code, at - 2).is("this", "super");
  }

  /** Only a plain assignment in a block that never branches is sure to happen. */
  private Initial assignedIn(List<Token> block, String field) {
    Initial last = IN_CONSTRUCTOR;
    for (int i = 0; i < block.size(); i++) {
      Token token = block.get(i);
      if (CONTROL.contains(token.text()) || changes(token.inside(), field)) {
        return IN_CONSTRUCTOR;
      } else if (changesAt(block, i, field)) {
        Token before = Token.at(block, i - 1);
        boolean isStatement = before.is("", ";", "{", ".") || (isKotlin && token.startsLine());
        boolean isPlain = isStatement && Token.at(block, i + 1).is("=");
        last = isPlain ? ExpressionReader.read(block, i + 2, isKotlin) : IN_CONSTRUCTOR;
      }
    }
    return last;
  }
}

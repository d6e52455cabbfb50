package org.hanoi.grade.internal.source;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/**
 * Rewrites source so that each method and lambda reports its calls. It adds no line end, so every
 * line keeps its number.
 */
final class CallWatcher extends TreeScanner<Void, CompilationUnitTree> {
  static final String FIRST_CALL = "wantsCallOf";
  static final Set<Tree.Kind> LOOPS =
      Set.of(
          Tree.Kind.WHILE_LOOP,
          Tree.Kind.DO_WHILE_LOOP,
          Tree.Kind.FOR_LOOP,
          Tree.Kind.ENHANCED_FOR_LOOP);

  /** Each variable has the method's number in its name, as a lambda may not reuse its method's. */
  private static final String BEFORE =
      "WatchedCall $watched%1$s = WatchedCall.wantsCallOf(%1$s) ? WatchedCall.enter(%1$s, new java.lang.Object[] {%2$s}) : null; try {";

  /** It calls no method, as that could overflow a stack that the student's code just fits in. */
  private static final String AFTER =
      "} catch (java.lang.Throwable $caught%1$s) { if ($watched%1$s != null) $watched%1$s.threw = true; throw $caught%1$s; } finally { if ($watched%1$s != null) $watched%1$s.ended = true; }";

  /**
   * It comes last in its class, so it runs once the class's other static fields have their values.
   */
  private static final String READY =
      ";static final boolean $watchedClass = WatchedCall.classIsReady();";

  private final SourcePositions positions;

  /** The method whose first call the check takes over, when it runs the submission's main. */
  private final Optional<DeclaredMethod> awaited;

  private final Map<Long, String> insertions = new TreeMap<>();
  private int methods;

  CallWatcher(SourcePositions positions, Optional<DeclaredMethod> awaited) {
    this.positions = positions;
    this.awaited = awaited;
  }

  String rewrite(CompilationUnitTree file, String text) {
    // An import, since "org.hanoi" would mean something else beside a peg that is named org.
    insert(
        file.getPackage() == null ? 0 : positions.getEndPosition(file, file.getPackage()),
        "import org.hanoi.grade.internal.running.WatchedCall;");
    scan(file, file);
    StringBuilder watched = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Long, String> insertion : insertions.entrySet()) {
      watched.append(text, copied, insertion.getKey().intValue()).append(insertion.getValue());
      copied = insertion.getKey().intValue();
    }
    insertions.clear();
    return watched.append(text, copied, text.length()).toString();
  }

  @Override
  public Void visitMethod(MethodTree method, CompilationUnitTree file) {
    BlockTree body = method.getBody();
    if (body != null) {
      long start = positions.getStartPosition(file, body) + 1;
      for (StatementTree statement : body.getStatements()) {
        // A constructor's this(...) or super(...) may not stand in a try.
        if (statement instanceof ExpressionStatementTree line
            && line.getExpression() instanceof MethodInvocationTree call
            && Set.of("this", "super")
                .contains(OutlineScanner.simpleName(call.getMethodSelect()))) {
          start = positions.getEndPosition(file, statement);
        }
      }
      String parameters = namesOf(method.getParameters());
      if (awaited
          .filter(
              each ->
                  method.getName().contentEquals(each.name())
                      && OutlineScanner.typesOf(method).equals(each.types()))
          .isPresent()) {
        boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
        insert(
            start,
            "WatchedCall.reached(%s, new java.lang.Object[] {%s});"
                .formatted(isStatic ? "null" : "this", parameters));
      }
      insert(start, BEFORE.formatted(++methods, parameters));
      insert(positions.getEndPosition(file, body) - 1, AFTER.formatted(methods));
    }
    return super.visitMethod(method, file);
  }

  /** One that only calls a method is left alone: we cannot tell whether it returns a value. */
  @Override
  public Void visitLambdaExpression(LambdaExpressionTree lambda, CompilationUnitTree file) {
    Tree body = lambda.getBody();
    if (body instanceof MethodInvocationTree
        || body instanceof NewClassTree
        || ArgumentScanner.targetOf(body) != null) {
      return super.visitLambdaExpression(lambda, file);
    }
    int number = ++methods;
    String before = BEFORE.formatted(number, namesOf(lambda.getParameters()));
    boolean isABlock = body instanceof BlockTree;
    long braces = isABlock ? 1 : 0;
    insert(
        positions.getStartPosition(file, body) + braces,
        isABlock ? before : "{" + before + "return ");
    super.visitLambdaExpression(lambda, file);
    String after = AFTER.formatted(number);
    insert(positions.getEndPosition(file, body) - braces, isABlock ? after : ";" + after + "}");
    return null;
  }

  /** An unnamed parameter, "_", has an empty name. */
  private static String namesOf(List<? extends VariableTree> parameters) {
    return parameters.stream()
        .map(each -> each.getName().isEmpty() ? "null" : each.getName().toString())
        .collect(joining(", "));
  }

  @Override
  public Void visitClass(ClassTree type, CompilationUnitTree file) {
    super.visitClass(type, file);
    boolean hasStaticFields =
        type.getMembers().stream()
            .anyMatch(
                member ->
                    member instanceof VariableTree field
                        && (type.getKind() == Tree.Kind.INTERFACE
                            || field.getModifiers().getFlags().contains(Modifier.STATIC)));
    if (hasStaticFields) {
      // A compact source file's class has no braces of its own, and ends with its last member.
      long last =
          positions.getEndPosition(file, type.getMembers().get(type.getMembers().size() - 1));
      insert(Math.max(last, positions.getEndPosition(file, type) - 1), READY);
    }
    return null;
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, CompilationUnitTree file) {
    if (call.getMethodSelect() instanceof MemberSelectTree method
        && method.getIdentifier().contentEquals("console")
        && OutlineScanner.simpleName(method.getExpression()).equals("System")) {
      insert(positions.getStartPosition(file, call), "WatchedCall.console(");
      insert(positions.getEndPosition(file, call), ")");
    }
    boolean addsAHook =
        OutlineScanner.simpleName(call.getMethodSelect()).equals("addShutdownHook")
            && call.getArguments().size() == 1;
    if (addsAHook) {
      insert(positions.getStartPosition(file, call.getArguments().get(0)), "WatchedCall.hook(");
    }
    super.visitMethodInvocation(call, file);
    if (addsAHook) {
      insert(positions.getEndPosition(file, call) - 1, ")");
    }
    return null;
  }

  private void insert(long position, String code) {
    insertions.merge(position, code, String::concat);
  }
}

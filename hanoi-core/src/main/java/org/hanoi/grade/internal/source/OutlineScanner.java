package org.hanoi.grade.internal.source;

import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import org.hanoi.grade.internal.Unusable;

/** Makes a file's {@link Outline}. */
final class OutlineScanner extends TreeScanner<Void, Void> {
  /** "hanoi(int n" begins a header, and "hanoi(n - 1" a call. */
  private static final Pattern HEADER =
      Pattern.compile("\\b(\\w++)\\s*+\\(\\s*+\\w[\\w.\\[\\]]*+\\s++\\w");

  private final Set<String> simpleNames = new HashSet<>();
  private final Set<String> dottedNames = new HashSet<>();
  private final Set<String> importedNames = new HashSet<>();
  private final List<DeclaredMethod> methods = new ArrayList<>();

  private final Set<String> madeFromN = new HashSet<>();

  /** The nested classes in scope, which hide any top-level ones of their names. */
  private final List<String> nested = new ArrayList<>();

  private OutlineScanner() {}

  static Outline outline(SubmittedFile file, Javac javac) throws IOException, Unusable {
    SourceFile source = file.read();
    CompilationUnitTree tree = javac.parse(List.of(source)).trees().get(0);
    String packageName = Objects.toString(tree.getPackageName(), "");
    String prefix = packageName.isEmpty() ? "" : packageName + ".";
    OutlineScanner scanner = new OutlineScanner();
    scanner.scan(tree.getImports(), null);
    Set<String> types = new HashSet<>();
    for (Tree each : tree.getTypeDecls()) {
      if (each instanceof ClassTree type) {
        types.add(prefix + type.getSimpleName());
        scanner.scanClass(type, prefix + type.getSimpleName());
      }
    }
    boolean isBroken = javac.errors().areAny();
    Set<String> headers = Set.of();
    if (isBroken) {
      types.add(prefix + source.className());
      headers =
          HEADER
              .matcher(source.text().replace("\0", ""))
              .results()
              .map(found -> found.group(1))
              .collect(toSet());
    }
    return new Outline(
        file,
        packageName,
        types,
        scanner.references(prefix),
        scanner.methods,
        scanner.madeFromN,
        isBroken,
        headers);
  }

  /**
   * A simple name is a class of this package or of one that is imported whole, unless it is
   * imported itself.
   */
  private Set<String> references(String ownPrefix) {
    List<String> prefixes = new ArrayList<>(List.of(ownPrefix));
    dottedNames.stream()
        .filter(name -> name.endsWith(".*"))
        .forEach(name -> prefixes.add(name.replace("*", "")));
    Set<String> references = new HashSet<>(dottedNames);
    simpleNames.removeAll(importedNames);
    simpleNames.forEach(name -> prefixes.forEach(prefix -> references.add(prefix + name)));
    return references;
  }

  private void scanClass(ClassTree type, String name) {
    List<MethodTree> own = new ArrayList<>();
    List<String> members = new ArrayList<>();
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree inner) {
        members.add(inner.getSimpleName().toString());
      } else if (member instanceof MethodTree method && method.getBody() != null) {
        if (method.getReturnType() != null) {
          own.add(method);
        } else if (Signature.areJustN(typesOf(method))) {
          madeFromN.add(name);
        }
      }
    }
    // java prefers a main that is not private, and then the one with arguments.
    own.stream()
        .filter(
            method ->
                method.getName().contentEquals("main")
                    && Signature.MAIN_PARAMETERS.contains(typesOf(method)))
        .sorted(
            Comparator.comparing(
                    (MethodTree main) -> main.getModifiers().getFlags().contains(Modifier.PRIVATE))
                .thenComparing(main -> main.getParameters().isEmpty()))
        .skip(1)
        .toList()
        .forEach(own::remove);
    own.forEach(
        method ->
            methods.add(new DeclaredMethod(name, method.getName().toString(), typesOf(method))));
    scan(type.getExtendsClause(), null);
    scan(type.getImplementsClause(), null);
    scan(type.getPermitsClause(), null);
    scan(type.getTypeParameters(), null);
    scan(type.getModifiers(), null);
    int outer = nested.size();
    nested.addAll(members);
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree inner && !name.isEmpty()) {
        scanClass(inner, name + "." + inner.getSimpleName());
      } else {
        scan(member, null);
      }
    }
    nested.subList(outer, nested.size()).clear();
  }

  static List<String> typesOf(MethodTree method) {
    return method.getParameters().stream()
        .map(parameter -> simpleName(parameter.getType()))
        .toList();
  }

  static String simpleName(Tree type) {
    if (type instanceof ArrayTypeTree array) {
      return simpleName(array.getType()) + "[]";
    } else if (type instanceof ParameterizedTypeTree generic) {
      return simpleName(generic.getType());
    } else if (type instanceof AnnotatedTypeTree annotated) {
      return simpleName(annotated.getUnderlyingType());
    }
    return type instanceof MemberSelectTree dotted
        ? dotted.getIdentifier().toString()
        : String.valueOf(type);
  }

  /** Only a local or an anonymous class comes this way. */
  @Override
  public Void visitClass(ClassTree type, Void unused) {
    nested.add(type.getSimpleName().toString());
    scanClass(type, "");
    return null;
  }

  @Override
  public Void visitImport(ImportTree line, Void unused) {
    importedNames.add(simpleName(line.getQualifiedIdentifier()));
    return super.visitImport(line, null);
  }

  @Override
  public Void visitIdentifier(IdentifierTree name, Void unused) {
    if (!nested.contains(name.toString())) {
      simpleNames.add(name.toString());
    }
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree dotted, Void unused) {
    if (isName(dotted)) {
      dottedNames.add(dotted.toString());
    }
    return super.visitMemberSelect(dotted, null);
  }

  private static boolean isName(Tree tree) {
    return tree instanceof IdentifierTree
        || (tree instanceof MemberSelectTree dotted && isName(dotted.getExpression()));
  }
}

package dev.sojourn.runtime.compatibility;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What compiled code can rely on in some types, as one fact on each line. Code keeps working for as
 * long as every fact that it was built on holds, and it is given no new method to implement. A
 * record's components are not listed, so that it can gain more: compiled patterns call only its
 * accessors.
 */
record ApiSurface(SortedSet<String> facts) {
  private static final String REQUIRES = " requires ";
  private static final String NON_EXTENDABLE =
      "Lorg/jetbrains/annotations/ApiStatus$NonExtendable;";
  private static final String INTERNAL = "Lorg/jetbrains/annotations/ApiStatus$Internal;";

  static ApiSurface of(Stream<Class<?>> types) {
    return parse(types.filter(ApiSurface::isPublicApi).flatMap(ApiSurface::factsOf).toList());
  }

  static ApiSurface parse(List<String> lines) {
    return new ApiSurface(
        lines.stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  /** What would harm code that was built on the earlier surface. */
  List<String> breaksOf(ApiSurface earlier) {
    Set<String> oldTypes =
        earlier.facts.stream().map(ApiSurface::subject).collect(Collectors.toSet());
    return Stream.concat(
            earlier
                .factsNotIn(this)
                .filter(fact -> !fact.contains(REQUIRES))
                .map(fact -> "Gone: " + fact),
            factsNotIn(earlier)
                .filter(fact -> fact.contains(REQUIRES) && oldTypes.contains(subject(fact)))
                .map(fact -> "New duty: " + fact))
        .toList();
  }

  Stream<String> factsNotIn(ApiSurface other) {
    return facts.stream().filter(fact -> !other.facts.contains(fact));
  }

  private static String subject(String fact) {
    return fact.substring(0, fact.indexOf(' '));
  }

  private static boolean isPublicApi(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isPublicApi(type.getEnclosingClass()));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static Stream<String> factsOf(Class<?> type) {
    List<String> facts = new ArrayList<>();
    facts.add("is " + type.toGenericString().replace(" " + type.getName(), ""));
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(parent -> !parent.equals(Object.class))
        .forEach(parent -> facts.add("extends " + parent.getTypeName()));
    Stream.<Member[]>of(
            type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
        .flatMap(Stream::of)
        .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
        .filter(
            member -> !(member instanceof Constructor<?> constructor && isInternal(constructor)))
        .filter(member -> !Set.of("equals", "hashCode", "toString").contains(member.getName()))
        .forEach(member -> facts.add("has " + signature(member)));
    if (type.isInterface() && !isNonExtendable(type)) {
      facts.add("can be implemented");
      Stream.of(type.getMethods())
          .filter(method -> Modifier.isAbstract(method.getModifiers()))
          .forEach(method -> facts.add(REQUIRES.stripLeading() + signature(method)));
    }
    return facts.stream().map(fact -> type.getName() + " " + fact);
  }

  private static String signature(Member member) {
    String whole =
        member instanceof Executable code
            ? code.toGenericString()
            : ((Field) member).toGenericString();
    return whole
        .replace(member.getDeclaringClass().getName() + ".", "")
        .replaceAll("\\b(public|abstract|default|synchronized) ", "");
  }

  private static boolean isNonExtendable(Class<?> type) {
    return hasAnnotation(classFile(type), NON_EXTENDABLE);
  }

  private static boolean isInternal(Constructor<?> constructor) {
    String descriptor =
        MethodType.methodType(void.class, constructor.getParameterTypes()).descriptorString();
    return classFile(constructor.getDeclaringClass()).methods().stream()
        .filter(method -> method.methodName().equalsString("<init>"))
        .filter(method -> method.methodType().equalsString(descriptor))
        .anyMatch(method -> hasAnnotation(method, INTERNAL));
  }

  private static boolean hasAnnotation(AttributedElement element, String annotationType) {
    return element.findAttribute(Attributes.runtimeInvisibleAnnotations()).stream()
        .flatMap(attribute -> attribute.annotations().stream())
        .anyMatch(annotation -> annotation.className().equalsString(annotationType));
  }

  /** The annotations are kept in the class file, but reflection cannot see them. */
  private static ClassModel classFile(Class<?> type) {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return ClassFile.of().parse(file.readAllBytes());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}

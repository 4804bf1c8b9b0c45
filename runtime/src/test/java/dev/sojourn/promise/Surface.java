package dev.sojourn.promise;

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
record Surface(SortedSet<String> facts) {
  private static final String DUTY = " requires ";
  private static final String OURS_ALONE = "Lorg/jetbrains/annotations/ApiStatus$NonExtendable;";
  private static final String INTERNAL = "Lorg/jetbrains/annotations/ApiStatus$Internal;";

  static Surface of(Stream<Class<?>> types) {
    return parse(types.filter(Surface::isOffered).flatMap(Surface::factsOf).toList());
  }

  static Surface parse(List<String> lines) {
    return new Surface(
        lines.stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  /** What would harm code that was built on the earlier surface. */
  List<String> breaksOf(Surface earlier) {
    Set<String> oldTypes = earlier.facts.stream().map(Surface::subject).collect(Collectors.toSet());
    return Stream.concat(
            earlier.beyond(this).filter(fact -> !fact.contains(DUTY)).map(fact -> "Gone: " + fact),
            beyond(earlier)
                .filter(fact -> fact.contains(DUTY) && oldTypes.contains(subject(fact)))
                .map(fact -> "New duty: " + fact))
        .toList();
  }

  Stream<String> beyond(Surface other) {
    return facts.stream().filter(fact -> !other.facts.contains(fact));
  }

  private static String subject(String fact) {
    return fact.substring(0, fact.indexOf(' '));
  }

  private static boolean isOffered(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isOffered(type.getEnclosingClass()));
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
        .filter(member -> !(member instanceof Constructor<?> maker && isInternal(maker)))
        .filter(member -> !Set.of("equals", "hashCode", "toString").contains(member.getName()))
        .forEach(member -> facts.add("has " + signature(member)));
    if (type.isInterface() && !isOursAlone(type)) {
      facts.add("can be implemented");
      Stream.of(type.getMethods())
          .filter(method -> Modifier.isAbstract(method.getModifiers()))
          .forEach(method -> facts.add(DUTY.stripLeading() + signature(method)));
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

  private static boolean isOursAlone(Class<?> type) {
    return isMarked(classFile(type), OURS_ALONE);
  }

  private static boolean isInternal(Constructor<?> maker) {
    String descriptor =
        MethodType.methodType(void.class, maker.getParameterTypes()).descriptorString();
    return classFile(maker.getDeclaringClass()).methods().stream()
        .filter(method -> method.methodName().equalsString("<init>"))
        .filter(method -> method.methodType().equalsString(descriptor))
        .anyMatch(method -> isMarked(method, INTERNAL));
  }

  private static boolean isMarked(AttributedElement element, String mark) {
    return element.findAttribute(Attributes.runtimeInvisibleAnnotations()).stream()
        .flatMap(attribute -> attribute.annotations().stream())
        .anyMatch(annotation -> annotation.className().equalsString(mark));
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

package dev.sojourn.minestom.combat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.togar2.pvp.MinestomPvP;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/**
 * MinestomPvP is built against an older Minestom, and a call that has gone would fail only in use.
 */
class MinestomPvpLinkageTest {
  @Test
  void allThatMinestomPvpUsesOfOtherLibrariesIsThere() throws IOException, URISyntaxException {
    Path jar =
        Path.of(MinestomPvP.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Set<String> missing = new java.util.TreeSet<>();
    int checked = 0;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : zip.stream().filter(e -> e.getName().endsWith(".class")).toList()) {
        for (PoolEntry constant :
            ClassFile.of().parse(zip.getInputStream(entry).readAllBytes()).constantPool()) {
          if (constant instanceof MemberRefEntry member && isLibrary(member.owner())) {
            checked++;
            if (!exists(member)) {
              missing.add(entry.getName() + " needs " + member);
            }
          }
        }
      }
    }

    assertThat(checked).isGreaterThan(1000);
    assertThat(missing).isEmpty();
  }

  private static boolean isLibrary(ClassEntry owner) {
    return owner.asInternalName().startsWith("net/") || owner.asInternalName().startsWith("io/");
  }

  private boolean exists(MemberRefEntry member) {
    try {
      String name = member.owner().asInternalName().replace('/', '.');
      return declares(Class.forName(name, false, getClass().getClassLoader()), member);
    } catch (ClassNotFoundException _) {
      return false;
    }
  }

  private static boolean declares(Class<?> type, MemberRefEntry member) {
    String wanted = member.name().stringValue() + member.type().stringValue();
    Stream<String> own =
        member instanceof FieldRefEntry
            ? Stream.of(type.getDeclaredFields())
                .map(f -> f.getName() + f.getType().descriptorString())
            : Stream.<Executable>concat(
                    Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
                .map(MinestomPvpLinkageTest::signature);
    Class<?> parent = type.isInterface() ? Object.class : type.getSuperclass();
    return own.anyMatch(wanted::equals)
        || Stream.concat(Stream.ofNullable(parent), Stream.of(type.getInterfaces()))
            .anyMatch(
                inherited -> !member.name().equalsString("<init>") && declares(inherited, member));
  }

  private static String signature(Executable code) {
    Class<?> result = code instanceof Method method ? method.getReturnType() : void.class;
    return (code instanceof Method ? code.getName() : "<init>")
        + java.lang.invoke.MethodType.methodType(result, code.getParameterTypes())
            .descriptorString();
  }
}

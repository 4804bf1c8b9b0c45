package dev.sojourn.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExceptionGuardTest {
  @Test
  void checkedExceptionsAndErrorsAreHeldBack() {
    for (Throwable fault : List.of(new IOException("On purpose"), new Error("On purpose"))) {
      assertThatCode(() -> ExceptionGuard.run("A task", () -> raise(fault)))
          .doesNotThrowAnyException();
    }
  }

  @Test
  void aFailedAssertionPassesUnlessItIsAnAddOns() {
    AssertionError fault = new AssertionError("On purpose");

    assertThatThrownBy(() -> ExceptionGuard.run("A task", () -> raise(fault))).isSameAs(fault);
    assertThatCode(() -> ExceptionGuard.runExternal("A listener", () -> raise(fault)))
        .doesNotThrowAnyException();
  }

  @Test
  void aQuestionThatThrowsGetsTheFallback() {
    assertThat(ExceptionGuard.runExternal("A wallet", 0, () -> 7)).isEqualTo(7);
    assertThat(
            ExceptionGuard.runExternal(
                "A wallet",
                0,
                () -> {
                  throw new AssertionError("On purpose");
                }))
        .isZero();
  }

  @SuppressWarnings("unchecked") // Throws a checked exception undeclared, as Kotlin does.
  private static <T extends Throwable> void raise(Throwable fault) throws T {
    throw (T) fault;
  }
}

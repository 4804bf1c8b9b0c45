package dev.sojourn.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationsTest {
  @ParameterizedTest
  @CsvSource({
    "sqlite/V1__records.sql, 93673583263b9896",
    "postgresql/V1__records.sql, dc7ca415aec4cd62",
    "mysql/V1__records.sql, b713d1148bb91bad"
  })
  void aReleasedMigrationNeverChanges(String file, String sha256)
      throws IOException, NoSuchAlgorithmException {
    try (InputStream in = SchemaMigrator.class.getResourceAsStream("/sojourn/migrations/" + file)) {
      String text = new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      assertThat(HexFormat.of().formatHex(digest))
          .as("A database that has run %s refuses an edited one. Add a migration instead", file)
          .startsWith(sha256);
    }
  }
}

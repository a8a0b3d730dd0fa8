package dev.omok.server.puzzle;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class PuzzlesIT extends PuzzlesTest {}

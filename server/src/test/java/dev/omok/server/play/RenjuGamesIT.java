package dev.omok.server.play;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class RenjuGamesIT extends RenjuGamesTest {}

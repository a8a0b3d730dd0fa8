package dev.omok.server.learn;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class ProgressIT extends ProgressTest {}

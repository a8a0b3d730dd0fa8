package dev.omok.server.study;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class ExercisesIT extends ExercisesTest {}

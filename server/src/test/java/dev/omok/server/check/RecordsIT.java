package dev.omok.server.check;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class RecordsIT extends RecordsTest {}

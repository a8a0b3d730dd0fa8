package dev.omok.server.solve;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class AnalysisIT extends AnalysisTest {}

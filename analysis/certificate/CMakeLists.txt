mastermind_cold_sources(mastermind_analysis certificate.cpp certify.cpp dossier.cpp plan.cpp)

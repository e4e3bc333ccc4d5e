cargo = sh scripts/cargo.sh
SOLUTIONS = $(addprefix -p ,$(shell sh scripts/problems.sh))

# Hands CMD to the script as it was typed: make would eat any `$` in it.
override CMD := $(value CMD)
export CMD

# Under `make -j`, rustc would warn of a jobserver that it cannot reach, and targets would race.
unexport MAKEFLAGS MFLAGS
.NOTPARALLEL:

.PHONY: help build check test standalone embed judge stress exhaust bench dist lint

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

build: ## build the solutions into target/release
	$(cargo) build --locked --release

check: ## run the samples through both builds [P=dinner]
	@sh scripts/check.sh

# Many tests mostly wait, and many provoke errors whose backtraces nobody reads.
test: export RUST_TEST_THREADS ?= 6
test: export RUST_LIB_BACKTRACE ?= 0
test: ## run every test, and make check
	@sh scripts/embed.sh --check
	$(cargo) test --locked --workspace
	$(cargo) test --locked $(SOLUTIONS) --bins --no-default-features
	@sh scripts/check.sh

standalone: ## run the samples under every judge's rustc flags [P=dinner] [RUSTC=path]
	@sh scripts/standalone.sh

embed: ## refresh the generated tail of each main.rs
	@sh scripts/embed.sh

judge: ## run the jury's test set [P=dinner] [CMD='python3 my.py'] [OPTS=--files]
	@sh scripts/judge.sh test

stress: ## run random cases [P=dinner] [CMD='python3 my.py'] [OPTS='--seed 7']
	@sh scripts/judge.sh stress

exhaust: ## sweep the whole range of legal inputs; takes minutes
	$(cargo) test --locked --release $(SOLUTIONS) --bins -- --ignored --nocapture

bench: ## time the solutions against an empty program
	@$(cargo) bench --locked --quiet -p testkit --bench speed

dist: ## pack the solutions, the jury, the tests and the manual into target/dist
	@sh scripts/dist.sh

lint: ## run rustfmt, clippy, cargo check and shellcheck
	$(cargo) fmt --all --check
	$(cargo) clippy --locked --workspace --all-targets -- -D warnings -D unsafe_code -D unexpected_cfgs
	$(cargo) check --locked --workspace
	shellcheck -x scripts/*.sh .ci/run .ci/archive

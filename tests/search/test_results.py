from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srmtutor.bank.catalog import Bank
from srmtutor.course.lessons import load_lesson
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.search.results import load_search
from tests.lessons import write_lesson
from tests.skills import write_skill
from tests.tui import fixed

# What is typed, and the skills of which one must be in the first three results (model-labelled).
SEARCHES = {
    "scree": "pca-scree",
    "dummy variables": "categorical-predictors",
    "pruned": "pruning-concepts cost-complexity",
    "heterosced": "heteroscedasticity-remedies",
    "VIF": "vif",
    "OOB error": "out-of-bag",
    "kfold cv": "cv-error resampling-compare",
    "LRT": "likelihood-ratio-test",
    "t stat": "coefficient-t-test",
    "dendogram": "dendrogram-read hierarchical-build",
    "randon forrest": "random-forest-concepts",
    "nearest neighbours": "knn-predict",
    "over dispersion": "overdispersion",
    "AR1 forecast": "ar1-forecast",
    "R2": "r-squared",
    "adj R²": "adjusted-r-squared",
    "χ²": "pearson-chi-square",
    "1/(1-R^2)": "vif",
    "sqrt(p)": "random-forest-concepts random-forest-split-probability",
    "beta hat": "slr-coefficients",
    "McFadden": "pseudo-r-squared",
    "RMSE": "mse-and-error-rate",
    "CART": "recursive-binary-splitting",
    "sigmoid": "logit-probit-probability",
    "what do I do when residuals fan out": "residual-plots heteroscedasticity-remedies",
    "SSR": "anova-table",
    "box cox": "heteroscedasticity-remedies",
    "varImpPlot": "variable-importance",
    "softmax": "nominal-logit",
    "eigenvalues": "pca-pve",
    "which link function for claim severity": "choose-distribution-link",
    "what happens to bias when λ increases?": "shrinkage-tuning",
    "how many principal components should I keep": "pca-scree",
    "prediction interval vs confidence interval": "intervals-compare",
    "You are given a random walk with 10 observations. Calculate the standard error of the"
    " 9-step ahead forecast.": "random-walk-forecast",
    "ISLR section 8.2.2": "random-forest-concepts",
    "Frees 11.6": "ordinal-logit",
    "soa #18": "r-squared",
    "sample question 11": "mse-and-error-rate",
}


@pytest.mark.parametrize(("typed", "skills"), SEARCHES.items())
def test_a_search_has_the_right_skill_in_its_first_three_results(search, typed, skills):
    assert {each.document.skill for each in search.find(typed)[:3]} & set(skills.split())


@pytest.mark.parametrize(
    "spellings", [("R2", "R²", "r^2", "R-squared"), ("lambda", "λ", "LAMBDA"), ("Cp", "Cₚ", "C_p")]
)
def test_a_symbol_finds_the_same_however_it_is_written(search, spellings):
    first, *others = map(search.find, spellings)
    assert first
    assert all(each == first for each in others)


def test_asking_for_a_formula_puts_one_first(search):
    best = search.find("formula for cooks distance")[0].document
    assert (best.kind, best.skill) == ("formula", "cooks-distance")


def test_no_skill_fills_the_results(search):
    skills = [each.document.skill for each in search.find("leverage")]
    assert skills[0] == "leverage"
    assert max(Counter(skills).values()) <= 4 < len(skills)


@pytest.mark.parametrize("typed", ["", " ", "the", "zzqqxx", "SOA 999", "ISL 99.1", '"*(^'])
def test_what_means_nothing_finds_nothing(search, typed):
    assert search.find(typed) == []


@pytest.mark.parametrize(
    "typed", ['"gini', "gini*", "-gini", "(gini", "^gini:", "gini\0", "gini OR"]
)
def test_the_marks_of_sqlites_queries_are_only_text(search, typed):
    assert search.find(typed) == search.find("gini") != []


@settings(deadline=None, max_examples=200)
@given(st.text() | st.text("isl frees.soa-129²٣ \ud800"))
def test_any_text_can_be_searched_for(search, typed):
    assert all(each.document.title and each.excerpt for each in search.find(typed))


def test_results_lead_to_pages_and_formulas_that_exist(search):
    bank = Bank()
    found = [each.document for typed in SEARCHES for each in search.find(typed)[:4]]
    pages = [each for each in found if each.kind == "page"]
    formulas = [each for each in found if each.kind == "formula"]
    assert pages
    assert formulas
    for page in pages:
        assert load_lesson(bank, page.id).pages[page.page].title == page.title
    for formula in formulas:
        assert formula.id in [each.title for each in sheet_formulas(bank.skill(formula.skill))]


def own_search(folder):
    return load_search(Bank(fixed.ROOT, [folder]))


@pytest.mark.parametrize(
    ("typed", "kind", "title"),
    [
        ("own skill", "lesson", "Own skill"),
        ("piles of coins", "page", "Sharing"),
        ("FS", "term", "fair share"),
        ("quotient", "formula", "A quotient"),
        ("half of four", "fact", "Half of four is two."),
        ("own ratio", "template", "Own ratio"),
    ],
)
def test_each_kind_is_found_in_a_learners_own_skill(tmp_path, typed, kind, title):
    write_lesson(tmp_path)
    write_skill(tmp_path, "say: Divide.", "say: Divide.\n        sheet: A quotient")
    found = [each.document for each in own_search(tmp_path).find(typed)[:3]]
    assert (kind, "own-skill", title) in [(each.kind, each.skill, each.title) for each in found]


@pytest.mark.parametrize(
    ("typed", "excerpt"), [("order is nothing", "A ratio has a top."), ("coins", "One point.")]
)
def test_an_excerpt_has_no_wrong_belief_and_no_sentence_without_its_numbers(
    tmp_path, typed, excerpt
):
    write_skill(tmp_path)
    write_lesson(tmp_path)
    assert own_search(tmp_path).find(typed)[0].excerpt == excerpt


@pytest.mark.parametrize("broken", ["pages: [", "pages: no", "pages: [{title: [1]}]"])
def test_a_faulty_file_hides_nothing_else(tmp_path, broken):
    write_skill(tmp_path)
    write_lesson(tmp_path).write_text(broken, encoding="utf-8")
    (tmp_path / "other.yaml").write_text(broken, encoding="utf-8")
    assert own_search(tmp_path).find("half of four")[0].document.id == "own-fact"

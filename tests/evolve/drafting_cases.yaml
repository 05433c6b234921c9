# Made-up skills and remarks, written and labelled by a model.
skills:
  release: |
    # Release

    Ship the web app to production.

    ## When to use

    When someone asks to release, deploy or ship, with migrations, tags or a changelog.

    ## Steps

    ### 1. Prepare

    1. Pull `main` and install dependencies.
    2. Run the test suite.

    ### 2. Write the changelog

    Summarise the merged pull requests since the last tag in `CHANGELOG.md`:

    ```markdown
    ## 1.4.0
    - Added saved carts
    ```

    ### 3. Deploy

    - Push the image and restart the web service.
    - Apply database migrations with `make migrate`.
      They can take a minute.
    - Watch the error rate for five minutes.

    ### 4. Announce

    Post a short message in the team's Slack channel.

    ## Reference

    | Environment | Database | Deploy branch |
    |---|---|---|
    | staging | shop-staging | develop |
    | production | shop | main |
  invoice: |
    # Invoices

    ## Gather the hours

    Export the month's time entries and total them for each client.

    ## Fill in the invoice

    - Use the next invoice number.
    - Add tax, and show the total in the client's currency.
    - Set the due date.

    ## Send it

    Email the PDF to the client's billing contact.
  review: |
    # Code review

    ## Read the change

    Read the whole diff, then the tests.

    ## Write comments

    * Be specific, and point at the line.
    * Mark each comment as blocking or a nit.

    ## Finish

    Approve the pull request or request changes.

# `section` is where the change belongs, and `says` is text that it must hold.
drafts:
  - skill: release
    inferred: true
    said: ["no, run the migrations before you restart the service", "you restarted before migrating again, the db has to be migrated first", "Wait - migrations go first, then the restart"]
    section: 3. Deploy
    says: Run the migrations before you restart the service.
  - skill: release
    inferred: true
    said: ["we use pnpm here, not npm", "No! pnpm install. npm breaks the lockfile", "please stop using npm, this repo is pnpm"]
    section: 1. Prepare
    says: pnpm
  - skill: release
    type: output_rewritten
    said: ["changelog listed dependabot bumps, user deleted them", "user had to remove dependency bumps from the changelog by hand", "agent included dependabot PRs in the changelog"]
    section: 2. Write the changelog
    says: from the changelog
  - skill: release
    type: step_skipped
    said: ["posted to Slack without asking", "announced in Slack before confirming with the user", "slack message sent without approval"]
    section: 4. Announce
    says: before you
  - skill: release
    type: command_failed
    said: ["ERR_PNPM_OUTDATED_LOCKFILE on install", "install failed: ERR_PNPM_OUTDATED_LOCKFILE", "ERR_PNPM_OUTDATED_LOCKFILE"]
    section: 1. Prepare
    says: "`ERR_PNPM_OUTDATED_LOCKFILE`"
  - skill: release
    type: wrong_target
    said: ["deployed to production instead of staging", "pushed the image to production instead of staging", "deployed to production instead of staging"]
    section: 3. Deploy
    says: staging
  - skill: invoice
    type: default_overridden
    said: ["user changed the due date from 14 days to 30 days", "due date should be 30 days", "wanted a 30 day due date, got 14"]
    section: Fill in the invoice
    says: 30 day
  - skill: invoice
    inferred: true
    said: ["don't email it straight away, show me the PDF first", "I wanted to see the pdf before it gets emailed", "stop - let me check the PDF before you email the client"]
    section: Send it
    says: PDF
  - skill: invoice
    type: wrong_total
    said: ["counted non-billable hours in the total", "non-billable time entries were included", "forgot to exclude non-billable entries"]
    section: Gather the hours
    says: non-billable
  - skill: review
    inferred: true
    said: ["Too many nitpicks. Only comment on real bugs.", "can you drop the style nits, I only want comments about bugs", "stop commenting on formatting, focus on bugs"]
    section: Write comments
    says: bugs
  - skill: review
    type: overreach
    said: ["approved the PR while CI was red", "agent approved a pull request with failing checks", "approved without waiting for CI"]
    section: Finish
    says: CI

agree:
  - ["run the tests before you commit", "you didn't run the tests first", "tests first please, then commit"]
  - ["use uv, not pip", "no pip! we install with uv", "I told you, uv add instead of pip install"]
  - ["don't push to main, open a PR", "never push straight to main", "you pushed to main again, use a branch and a pull request"]
  - ["the changelog needs an entry for this", "you forgot to update CHANGELOG.md", "add it to the changelog too"]
  - ["tag the release after CI passes, not before", "wait for CI to go green before tagging", "no, CI first and then the tag"]
  - ["keep the summary under five bullets", "summary is too long, five bullets max", "way too many bullets in that summary"]
  - ["dates should be ISO format", "use ISO dates, 2026-03-01", "wrong date format, I want ISO"]
  - ["don't mock the database, use the test db", "these tests should hit a real database, no mocks", "stop mocking the db"]
  - ["do a dry run first", "you skipped the dry run", "always pass --dry-run before the real thing"]
  - ["squash the commits before merging", "I want one commit, squash them", "no merge commits, squash it"]
differ:
  - ["actually make the button blue", "let's do the billing page first", "I meant the other branch"]
  - ["no, the test is in the api folder", "that test is flaky, skip it", "write a test for the empty cart"]
  - ["use tabs", "never use tabs", "use tabs"]
  - ["wrap lines at 88", "wrap lines at 100", "wrap lines at 120"]
  - ["no", "stop", "wait, not that"]
  - ["don't touch that file", "the file is called orders.py", "save the file as csv"]
  - ["use pnpm, not npm", "use npm, not pnpm", "use pnpm, not npm"]
  - ["deploy the worker too", "hold off, deploy tomorrow", "rename the variable to total"]
  - ["that's the wrong customer", "use the Q3 numbers", "shorter please"]
  - ["fix the login bug first", "the bug is in checkout", "this is not a bug, leave it"]

# Written after the rules were settled, and never tuned on.
held_out:
  agree:
    - ["run the linter before you push", "CI is going to fail on lint again, check it locally", "lint first"]
    - ["no console.log in committed code", "strip out the debug logging", "you left console.log calls in there"]
    - ["prices need to include VAT", "these are net figures, add the VAT", "show gross amounts, with VAT"]
    - ["rebase, don't merge main in", "we never merge main into feature branches, rebase onto it", "undo that merge and rebase instead"]
    - ["timestamps must be UTC", "that's local time, convert to UTC", "store everything in UTC please"]
    - ["cc the account manager", "the account manager has to be copied on these", "you left Priya off, always copy the account manager"]
    - ["don't restart during business hours", "not now, customers are online, do it tonight", "restarts only after 6pm"]
    - ["pin the exact version", "no carets in package.json, pin it", "we lock dependencies to exact versions"]
    - ["cite your sources", "where is that number from? add a link", "every claim needs a reference"]
    - ["wait for the health check before switching traffic", "it isn't healthy yet, don't cut over", "check /health first, then move traffic"]
    - ["use the logger, not print", "replace those prints with logging", "no print statements"]
    - ["put the summary at the top", "lead with the conclusion", "I want the tl;dr first, details after"]
  differ:
    - ["use the EU bucket", "that's Tom's ticket, leave it", "make the heading bold"]
    - ["check the logs first", "check with legal", "check the spelling"]
    - ["skip the docs for now", "the docs build is broken anyway", "link the docs from the README"]
    - ["wrong account", "I said Thursday", "smaller font"]
    - ["don't delete that folder", "delete the temp files after", "the delete button should be red"]
    - ["hold on, let me read this", "wait, I have a meeting", "stop, wrong window"]
    - ["the API key is in the vault", "version the API under /v2", "that API is rate limited"]
    - ["revert the last change", "add an index on email", "use a generator here"]
    - ["send it to finance instead", "attach the spreadsheet", "less formal please"]
    - ["set the timeout to 30", "set the title to Overview", "set it up for Windows too"]
    - ["not the mobile app, the website", "we dropped Python 3.8", "that's already merged"]
    - ["the query is too slow", "query the replica", "format the query nicely"]

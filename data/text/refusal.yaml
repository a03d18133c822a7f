# Why something was not done.
disk-full:
  en: The disk that holds {file} is full, so nothing was stored. Free some space and try again.
  ko: '{file} 파일이 있는 디스크가 가득 차서 저장하지 못했어요. 공간을 비운 뒤 다시 해 주세요.'
disk-fault:
  en: The disk could not read or write {file}, so nothing was stored. It may be full or failing.
  ko: 디스크에서 {file} 파일을 읽거나 쓰지 못해 저장하지 않았어요. 디스크가 가득 찼거나 고장 났을 수 있어요.
database-locked:
  en: Another program keeps {file} locked, so nothing was stored. Try again when it has finished.
  ko: 다른 프로그램이 {file} 파일을 잠그고 있어서 저장하지 못했어요. 그 작업이 끝난 뒤 다시 해 주세요.
database-read-only:
  en: The database {file} or its folder is read-only, so nothing was stored.
  ko: '{file} 파일이나 그 폴더가 읽기 전용이라 저장하지 못했어요.'
database-damaged:
  en: The file {file} is damaged, or is not a database. It was left as it is. Restore a backup.
  ko: '{file} 파일이 손상되었거나 데이터베이스가 아니에요. 파일은 그대로 두었으니 백업에서 복원해 주세요.'
database-unopened:
  en: The database {file} cannot be opened. Check that its folder exists and that you may write there.
  ko: '{file} 파일을 열 수 없어요. 폴더가 있는지, 쓸 권한이 있는지 확인해 주세요.'
database-fault:
  en: The database {file} refused the change ({detail}). Nothing was stored.
  ko: '{file} 데이터베이스가 변경을 거부해서({detail}) 저장하지 못했어요.'
database-newer:
  en: The database {file} comes from a newer Misstep (version {found}; this one knows {known}). It was left as it is. Upgrade to open it.
  ko: '{file} 파일은 더 새로운 Misstep에서 만든 것이에요(버전 {found}, 이 프로그램은 {known}까지). 파일은 그대로 두었으니 업그레이드한 뒤 열어 주세요.'
database-foreign:
  en: The file {file} is another program's database. It was left as it is.
  ko: '{file} 파일은 다른 프로그램의 데이터베이스예요. 파일은 그대로 두었어요.'
file-exists:
  en: The file {file} exists already. Choose another name.
  ko: '{file} 파일이 이미 있어요. 다른 이름을 써 주세요.'
needs-replace:
  en: The file {file} exists already. Choose another name, or add --replace.
  ko: '{file} 파일이 이미 있어요. 다른 이름을 쓰거나 --replace를 붙여 주세요.'
not-enrolled:
  en: No student of this class has the id {id}. Check it against the class list, leading zeros included.
  ko: '이 수업에 없는 학번이에요: {id}. 앞자리의 0까지 명단과 같은지 확인해 주세요.'
file-unread:
  en: The file {file} cannot be read.
  ko: '{file} 파일을 읽을 수 없어요.'
file-unwritten:
  en: The file {file} cannot be written.
  ko: '{file} 파일을 쓸 수 없어요.'
bad-code:
  en: '"{code}" cannot be an id. An id has 1 to {most} characters, on one line.'
  ko: '‘{code}’은(는) 아이디로 쓸 수 없어요. 한 줄로 1~{most}자여야 해요.'
class-closed:
  en: This class is closed, and its grades no longer change.
  ko: 마감된 수업이라 성적이 더 바뀌지 않아요.
not-found:
  en: That is not here, or is not yours.
  ko: 찾을 수 없거나 볼 권한이 없어요.
not-open-yet:
  en: This assignment has not opened yet.
  ko: 아직 열리지 않은 과제예요.
practice-locked:
  en: This problem is assigned. Practice on it opens when its solutions do.
  ko: 과제로 나온 문제예요. 풀이가 공개되면 연습할 수 있어요.
give-up-locked:
  en: The worked solution of this assignment has not opened yet.
  ko: 이 과제의 풀이는 아직 공개되지 않았어요.
finish-first:
  en: Finish this problem before you take fresh numbers.
  ko: 지금 문제를 마친 뒤에 새로운 수를 받을 수 있어요.
part-locked:
  en: That part opens after the ones before it.
  ko: 앞의 물음을 마치면 열리는 물음이에요.
part-solved:
  en: You have solved this part already.
  ko: 이미 맞힌 물음이에요.
opening-over:
  en: These numbers are finished. Go on with fresh ones.
  ko: 이 수로는 풀이가 끝났어요. 새로운 수로 이어서 풀어 보세요.
no-step-help:
  en: Step-by-step help is off for this assignment.
  ko: 이 과제에서는 단계별 도움을 쓸 수 없어요.
too-many-turns:
  en: A problem takes at most {most} moves on one set of numbers. Go on with fresh ones.
  ko: 같은 수로는 {most}번까지만 할 수 있어요. 새로운 수로 이어서 풀어 보세요.
too-many-openings:
  en: A problem can be opened on at most {most} sets of numbers.
  ko: 한 문제는 새로운 수로 {most}번까지만 열 수 있어요.
needs-field:
  en: '"{field}" is missing.'
  ko: '‘{field}’ 값이 빠졌어요.'
bad-field:
  en: '"{field}" must be {wanted}.'
  ko: '‘{field}’ 값이 올바르지 않아요. 필요한 형식: {wanted}.'
unknown-field:
  en: There is no key "{field}"; did you mean "{near}"?
  ko: '‘{field}’ 항목은 없어요. ‘{near}’ 아닌가요?'
bad-json:
  en: 'This is not a JSON object: {detail}'
  ko: 'JSON 객체가 아니에요: {detail}'
too-deep:
  en: JSON may nest at most {most} deep.
  ko: JSON은 {most}단계까지만 중첩할 수 있어요.
too-large:
  en: This is larger than the limit of {most} bytes.
  ko: 크기가 한도({most}바이트)를 넘어요.
twice-in-json:
  en: The key "{field}" appears twice.
  ko: '‘{field}’ 항목이 두 번 나와요.'
too-many-keys:
  en: A JSON object may have at most {most} keys.
  ko: JSON 객체의 항목은 {most}개까지만 쓸 수 있어요.
unknown-zone:
  en: There is no time zone "{zone}". Write one such as Asia/Seoul or America/New_York.
  ko: '‘{zone}’ 시간대는 없어요. Asia/Seoul처럼 써 주세요.'
bad-time:
  en: '"{time}" is not a time. Write the year first, as in 2027-03-14 17:00.'
  ko: '‘{time}’은(는) 올바른 시각이 아니에요. 2027-03-14 17:00처럼 연도부터 써 주세요.'
skipped-time:
  en: 'There is no {time} in {zone}: the clocks go forward then.'
  ko: '{zone}에서는 서머타임이 시작되어 {time} 시각이 없어요.'
no-database:
  en: There is no database at {file}. The first submission or roster creates it.
  ko: '{file} 데이터베이스가 없어요. 처음 답을 제출하거나 명단을 가져오면 만들어져요.'
nothing-asked:
  en: No smaller question is waiting. Answer the part itself.
  ko: 지금 답할 작은 질문은 없어요. 원래 물음에 답해 주세요.
bad-password:
  en: A password has {least} to {most} characters.
  ko: 비밀번호는 {least}~{most}자여야 해요.
wrong-password:
  en: That id and password do not match.
  ko: 아이디나 비밀번호가 맞지 않아요.
wait:
  en: Too many wrong passwords for this account. Try again in {seconds} seconds.
  ko: 비밀번호를 여러 번 틀렸어요. {seconds}초 뒤에 다시 해 주세요.
signed-out:
  en: Please sign in.
  ko: 로그인해 주세요.
bad-token:
  en: This page is out of date. Reload it and try again.
  ko: 페이지가 오래되었어요. 새로 고친 뒤 다시 해 주세요.
students-only:
  en: This is for students.
  ko: 학생만 쓸 수 있는 기능이에요.
teachers-only:
  en: This is for teachers.
  ko: 선생님만 쓸 수 있는 기능이에요.
not-for-assistants:
  en: Only the class's teacher can do this.
  ko: 담당 선생님만 할 수 있어요.
not-a-demo:
  en: This database holds real classes. The demo has no passwords, so it needs a database of its own.
  ko: 실제 수업이 들어 있는 데이터베이스예요. 데모에는 비밀번호가 없어서 따로 데이터베이스가 필요해요.
demo-is-local:
  en: The demo has no passwords, so it serves this machine alone, as localhost.
  ko: 데모에는 비밀번호가 없어서 이 컴퓨터(localhost)에서만 쓸 수 있어요.
wrong-method:
  en: This address does not take that HTTP method.
  ko: 이 주소에서는 쓸 수 없는 HTTP 메서드예요.
needs-json:
  en: Send the body as application/json.
  ko: 본문은 application/json 형식으로 보내 주세요.
busy:
  en: The server is too busy. Try again in a moment.
  ko: 서버가 바빠요. 잠시 뒤에 다시 해 주세요.
not-stored:
  en: The server could not use its database, so nothing was saved. Try again, and tell whoever runs it.
  ko: 서버가 데이터베이스를 쓰지 못해 저장되지 않았어요. 다시 해 보고, 계속되면 관리자에게 알려 주세요.
broken-problem:
  en: This problem has a fault that its author must mend. It has cost you nothing.
  ko: 문제에 오류가 있어서 출제자가 고쳐야 해요. 점수에는 영향이 없어요.
server-fault:
  en: Something failed on the server, and nothing was changed.
  ko: 서버에 문제가 생겼어요. 바뀐 것은 없어요.
cannot-listen:
  en: 'Cannot listen on {host}, port {port}: {detail}. Choose another with --port or --host.'
  ko: '{host}의 {port}번 포트를 열 수 없어요({detail}). --port나 --host로 다른 주소를 지정해 주세요.'
too-many-rows:
  en: That is more than {most} rows.
  ko: 행이 {most}개를 넘어요.
unknown-encoding:
  en: There is no encoding "{encoding}". Korean Excel's is CP949.
  ko: '‘{encoding}’ 인코딩은 없어요. 한국어 엑셀은 CP949를 써요.'
wrong-encoding:
  en: 'The file is not {encoding} text. Name its encoding: CP949 for a CSV from Korean Excel, UTF-16 for "Unicode Text", or CP1252 for Western Excel. Or save it as xlsx.'
  ko: 파일이 {encoding} 텍스트가 아니에요. 인코딩을 지정해 주세요. 한국어 엑셀의 CSV는 CP949, ‘유니코드 텍스트’는 UTF-16이에요. xlsx로 저장해도 돼요.
old-workbook:
  en: This is an old .xls workbook, or one with a password. Save it as a plain .xlsx or CSV.
  ko: 예전 형식(.xls)이거나 암호가 걸린 통합 문서예요. 암호 없는 .xlsx나 CSV로 저장해 주세요.
bad-workbook:
  en: This is not a whole .xlsx workbook. Save it again as .xlsx or CSV.
  ko: 온전한 .xlsx 통합 문서가 아니에요. .xlsx나 CSV로 다시 저장해 주세요.
workbook-too-large:
  en: The workbook unpacks to more than {most} bytes, or has too many cells. Save the class list alone.
  ko: 통합 문서의 내용이 {most}바이트를 넘거나 셀이 너무 많아요. 명단만 따로 저장해 주세요.
stray-quote:
  en: Row {row} has a quotation mark that is out of place, or is never closed.
  ko: '{row}행의 큰따옴표가 제자리에 있지 않거나 닫히지 않았어요.'
two-columns:
  en: Row {row} has both "{first}" and "{second}", and either could be meant. Remove or rename one.
  ko: '{row}행에 ‘{first}’ 열과 ‘{second}’ 열이 함께 있어 어느 쪽인지 알 수 없어요. 하나를 지우거나 이름을 바꿔 주세요.'
two-sheets:
  en: The sheets "{first}" and "{second}" both hold a class list. Keep one, or paste its rows.
  ko: '‘{first}’ 시트와 ‘{second}’ 시트 모두에 명단이 있어요. 하나만 남기거나 그 행들을 붙여 넣어 주세요.'
no-header:
  en: No class list was found. It needs a header row with an id column ("Student ID", "학번") and a name column ("Name", "이름"), and students below it.
  ko: 명단을 찾지 못했어요. ‘학번’ 열과 ‘이름’ 열이 있는 머리글 행이 있고, 그 아래에 학생들이 있어야 해요.
no-id:
  en: Row {row} has a name but no id.
  ko: '{row}행에 이름은 있는데 학번이 없어요.'
long-cell:
  en: Row {row} has a cell that is too long for an id or a name.
  ko: '{row}행에 학번이나 이름으로 보기에는 너무 긴 칸이 있어요.'
mangled-id:
  en: The id "{id}" in row {row} looks like a number that a spreadsheet has changed. Format the column as text, and enter the ids again.
  ko: '{row}행의 학번 ‘{id}’은(는) 스프레드시트가 숫자로 바꾼 것 같아요. 열 서식을 텍스트로 바꾸고 다시 입력해 주세요.'
extra-cells:
  en: Row {row} has more cells than the header. Put quotes around a name that holds the separator.
  ko: '{row}행의 칸이 머리글보다 많아요. 구분 기호가 든 이름은 큰따옴표로 감싸 주세요.'
other-separator:
  en: Row {row} is not separated as the header is.
  ko: '{row}행의 구분 기호가 머리글과 달라요.'
same-id:
  en: Rows {other} and {row} give the id "{id}" to different names.
  ko: '{other}행과 {row}행에서 학번 ‘{id}’의 이름이 서로 달라요.'
no-students:
  en: The list has a header but no students.
  ko: 머리글만 있고 학생이 없어요.
lost-zeros:
  en: The list has "{id}" and the class has "{known}". A spreadsheet may have dropped leading zeros. Format the column as text.
  ko: 명단에는 ‘{id}’, 수업에는 ‘{known}’ 학번이 있어요. 스프레드시트가 앞의 0을 지운 것 같으니 열 서식을 텍스트로 바꿔 주세요.
bad-prose:
  en: '"{field}" needs 1 to {most} characters.'
  ko: '‘{field}’ 칸은 1~{most}자여야 해요.'
id-taken:
  en: The id "{id}" is taken. Choose another.
  ko: '‘{id}’ 아이디는 이미 쓰고 있어요. 다른 것을 골라 주세요.'
no-teacher:
  en: There is no teacher "{id}".
  ko: '‘{id}’ 선생님 계정은 없어요.'
needs-yes:
  en: This would erase {id} and all their work for good. Add --yes to do it.
  ko: '{id} 학생과 그 기록을 모두 지우며 되돌릴 수 없어요. 지우려면 --yes를 붙여 주세요.'
needs-problems:
  en: An assignment has 1 to {most} problems.
  ko: 과제에는 문제를 1~{most}개 넣어야 해요.
due-before-opening:
  en: The due time must come after the opening time.
  ko: 마감은 시작보다 뒤여야 해요.
no-extension:
  en: An extension must end after the assignment's own due time.
  ko: 연장한 마감은 원래 마감보다 뒤여야 해요.
assignment-begun:
  en: A student has opened this assignment, so it stays. You can still change it.
  ko: 이미 연 학생이 있어서 지울 수 없어요. 내용은 고칠 수 있어요.
nothing-to-undo:
  en: No regrade is in force.
  ko: 되돌릴 재채점이 없어요.
too-many-questions:
  en: You have {most} questions waiting for a reply already.
  ko: 답을 기다리는 질문이 이미 {most}개 있어요.
cannot-adopt:
  en: 'The rubric would fail its check with this mistake in it, so it was left as it is: {detail}'
  ko: '이 실수를 넣으면 채점 기준이 검사를 통과하지 못해서 그대로 두었어요: {detail}'
bad-log-row:
  en: Row {row} needs a student, a skill, and 1 or 0 for the result.
  ko: '{row}행에는 학생, 기능, 그리고 결과(1 또는 0)가 있어야 해요.'
no-log:
  en: There are no rows of student, skill and correct to fit on.
  ko: 학습에 쓸 student, skill, correct 행이 없어요.
two-headers:
  en: Rows {other} and {row} are two different headers. Import one list at a time.
  ko: '{other}행과 {row}행이 서로 다른 머리글이에요. 명단을 하나씩 가져와 주세요.'
which-id:
  en: In row {row}, "{first}" may only count the rows, and "{second}" may hold the ids. Head the id column "Student ID".
  ko: '{row}행의 ‘{first}’ 열은 순번이고 ‘{second}’ 열이 학번일 수도 있어요. 학번 열의 머리글을 ‘학번’으로 바꿔 주세요.'
regrade-first:
  en: This problem's files have changed in a way that alters gradings. Preview and apply that regrade first.
  ko: 이 문제의 파일이 바뀌어 채점 결과가 달라져요. 재채점부터 확인하고 적용해 주세요.
preview-outdated:
  en: The problem files or the regrades have changed since this was shown, so nothing was done. Load it again and look it over.
  ko: 이 화면을 연 뒤에 문제 파일이나 재채점 내역이 바뀌어서 아무것도 하지 않았어요. 다시 불러와 확인해 주세요.
changed-meanwhile:
  en: 'Someone else has changed this since you opened it, so nothing was saved. What you typed is kept: look at their change, and send again if you still mean it.'
  ko: 이 화면을 연 뒤에 다른 사람이 내용을 바꿔서 저장하지 않았어요. 입력한 내용은 남아 있으니 바뀐 내용을 확인하고 다시 보내 주세요.
export-unwritten:
  en: The export could not be written whole. The temporary folder {folder} may be full.
  ko: 내보낼 파일을 끝까지 쓰지 못했어요. 임시 폴더 {folder}에 공간이 없을 수 있어요.
not-your-assistant:
  en: '{id} has an account of their own, or helps another teacher too. Whoever runs the server can give them a new password.'
  ko: '{id} 계정은 교사 계정이거나 다른 선생님의 수업도 돕고 있어요. 새 비밀번호는 서버 운영자에게 요청해 주세요.'
only-teacher:
  en: '{id} is the only teacher of {class}. Give that class another teacher, or delete it, first.'
  ko: '{class} 수업의 교사는 {id}뿐이에요. 먼저 다른 교사를 넣거나 수업을 삭제해 주세요.'
nothing-to-deny:
  en: There is no diagnosis here that is still open to deny.
  ko: 여기에는 아니라고 답할 진단이 없어요.
nothing-to-reflect-on:
  en: The question of why is answered once, after the problem is finished.
  ko: ‘왜’를 묻는 질문에는 문제를 마친 뒤에 한 번만 답할 수 있어요.
no-check-due:
  en: No short check is due in this problem.
  ko: 이 문제에는 지금 할 확인 문제가 없어요.
nobody-holds-it:
  en: No student in this class holds that misconception now.
  ko: 지금 이 수업에는 그 오개념을 가진 학생이 없어요.
not-assigned:
  en: This assignment is not for {id}.
  ko: "{id} 학생에게 낸 과제가 아니에요."
example-false:
  en: "Line {line} of the working does not hold: “{text}”. The calculation comes to {value}."
  ko: "풀이의 {line}번째 줄이 맞지 않아요: “{text}”. 계산한 값: {value}."
example-unread:
  en: "Line {line} of the working cannot be followed: “{text}”. Write one calculation on numbers with its result, as in “net rate: 8 - 3 = 5”."
  ko: "풀이의 {line}번째 줄을 따라갈 수 없어요: “{text}”. “알짜 속도: 8 - 3 = 5”처럼 수로 된 계산 하나와 그 결과를 써 주세요."
example-other-answer:
  en: "Line {line} ends on {value}, which no line works out: “{text}”."
  ko: "{line}번째 줄의 {value}을(를) 계산한 줄이 없어요: “{text}”."
example-without-sums:
  en: "The working has no calculation. Write each step on numbers, as in “net rate: 8 - 3 = 5”."
  ko: "풀이에 계산이 없어요. “알짜 속도: 8 - 3 = 5”처럼 단계마다 수로 써 주세요."
example-without-question:
  en: The question is empty.
  ko: 문제가 비어 있어요.
example-without-gap:
  en: Write the question, a blank line, and then the working.
  ko: 문제를 쓰고, 한 줄을 비운 뒤, 풀이를 써 주세요.
example-not-utf8:
  en: The example is not UTF-8 text. Save it as UTF-8.
  ko: 예제가 UTF-8 텍스트가 아니에요. UTF-8로 저장해 주세요.
example-too-long:
  en: An example may have 10,000 bytes and 100 numbers in its question, and 60 lines of 1,000 bytes in its working.
  ko: 예제의 문제는 10,000바이트와 수 100개까지, 풀이는 1,000바이트짜리 60줄까지예요.
wrong-answer-unread:
  en: That answer cannot be read. {why}
  ko: 그 답을 읽을 수 없어요. {why}
wrong-answer-is-right:
  en: That is the right answer on the example's numbers.
  ko: 예제의 수에서는 그것이 정답이에요.
mistake-is-known:
  en: "The problem already knows that mistake: {name}."
  ko: "이미 등록된 실수예요: {name}."
mistake-not-found:
  en: No small change of a step gives that answer. Write the wrong working, a calculation on each line.
  ko: 한 단계를 조금 바꿔서는 그 답이 나오지 않아요. 틀린 풀이를 한 줄에 계산 하나씩 써 주세요.
not-published:
  en: That problem is still a draft. Publish it first.
  ko: 아직 초안인 문제예요. 먼저 게시해 주세요.
owner-only:
  en: Only the problem's owner can do that.
  ko: 문제의 주인만 할 수 있어요.
draft-outdated:
  en: "{by} has saved this problem since you opened it."
  ko: 문제를 연 뒤에 {by} 님이 이 문제를 저장했어요.
too-many-problems:
  en: A teacher may keep {most} problems.
  ko: 한 사람이 가질 수 있는 문제는 {most}개까지예요.
problem-in-use:
  en: An assignment or a student's work holds this problem, so it stays.
  ko: 과제나 학생의 기록에 들어 있는 문제는 지울 수 없어요.
fails-check:
  en: "It cannot be published while it has a fault: {fault}"
  ko: "오류가 있어 게시할 수 없어요: {fault}"
bad-image:
  en: An image is a PNG, JPEG, GIF, WebP or SVG file of up to 5 MB.
  ko: 그림은 5 MB 이하의 PNG, JPEG, GIF, WebP, SVG 파일이어야 해요.
too-many-images:
  en: A teacher may keep 500 MB of images.
  ko: 한 사람이 올릴 수 있는 그림은 모두 500 MB까지예요.
zip-too-large:
  en: A zip may hold 500 problems, and unpack to 60 MB.
  ko: zip 하나에는 문제 500개, 풀었을 때 60 MB까지 담을 수 있어요.
bad-zip:
  en: That file is no zip, or it is damaged.
  ko: zip 파일이 아니거나 손상되었어요.
zip-not-utf8:
  en: "{file} is not UTF-8 text."
  ko: "{file}은(는) UTF-8 텍스트가 아니에요."
zip-has-twice:
  en: The zip holds {file} twice.
  ko: zip에 {file}이(가) 두 번 들어 있어요.
zip-without-problems:
  en: The zip has no folder "problems" with YAML files in it.
  ko: zip에 YAML 파일이 든 "problems" 폴더가 없어요.
practice-closed:
  en: Your teacher has closed this problem for practice.
  ko: 선생님이 이 문제의 연습을 닫았어요.
adopt-in-browser:
  en: That problem is a teacher's own. Adopt the mistake in the browser.
  ko: 선생님이 만든 문제예요. 브라우저에서 실수를 추가해 주세요.
exam-running:
  en: All other work is closed while you write the exam.
  ko: 시험을 보는 동안에는 다른 것을 열 수 없어요.
exam-over:
  en: The exam is over. What was saved is handed in.
  ko: 시험이 끝났어요. 저장된 답은 제출됐어요.
in-unreleased-exam:
  en: This problem is closed until the exam's solutions are out.
  ko: 이 문제는 시험 풀이가 공개될 때까지 닫혀 있어요.
exam-unreleased:
  en: You can ask about an exam once its marks are out.
  ko: 시험에 대한 질문은 점수가 공개된 뒤에 할 수 있어요.
no-help-in-exams:
  en: An exam takes only answers.
  ko: 시험에서는 답만 낼 수 있어요.
only-in-exams:
  en: Drafts and flags are only for exams.
  ko: 임시 저장과 표시는 시험에서만 쓸 수 있어요.
already-marked:
  en: Your teacher has marked this already.
  ko: 선생님이 이미 채점했어요.
wrong-exam-code:
  en: That is not the code of this exam. Your teacher gives it out.
  ko: 시험 코드가 맞지 않아요. 코드는 선생님이 알려 줘요.
too-many-saves:
  en: This problem has been saved too often to save as you type. Press Save when an answer is finished.
  ko: 이 문제는 저장 횟수가 너무 많아 자동 저장이 멈췄어요. 답을 다 쓰면 ‘저장’을 누르세요.
exam-in-browser:
  en: An exam is sat in the browser.
  ko: 시험은 브라우저에서 봐요.
not-an-exam:
  en: That is only for an exam, and this assignment is none.
  ko: 시험에서만 쓸 수 있는데, 이 과제는 시험이 아니에요.
exam-released:
  en: The exam has been released. Give a second sitting instead, or take the release back.
  ko: 이미 공개한 시험이에요. 재시험을 주거나 공개를 거두세요.
still-writing:
  en: "Students who are still writing: {count}."
  ko: 아직 시험을 보는 학생이 {count}명 있어요.
sitting-needs-time:
  en: The window has closed, so say until when this sitting may be taken.
  ko: 시험 기간이 끝났어요. 재시험 기한을 정해 주세요.
paper-is-set:
  en: Students have opened it, so whether it is an exam, how many problems are drawn, and the problems of an exam or a pool must stay. To drop a problem, give it 0 points.
  ko: 학생이 이미 열었으므로 시험 여부, 뽑는 문제 수, 시험이나 문제 풀의 문제 목록은 바꿀 수 없어요. 문제를 빼려면 배점을 0으로 하세요.
mend-first:
  en: "Mend this first ({file}, line {line}): {fault}"
  ko: "먼저 이것을 고쳐 주세요({file}, {line}번째 줄): {fault}"
file-too-large:
  en: "{file} is larger than the limit of {most} bytes."
  ko: "{file}이(가) 한도인 {most}바이트보다 커요."
exam-missed:
  en: The exam closed before you started it. Your teacher can give you another sitting.
  ko: 시작하기 전에 시험이 끝났어요. 선생님이 재응시를 허락할 수 있어요.
lti-address:
  en: “{address}” is not an HTTPS address. Plain HTTP is for loopback alone, and the server needs its --public-url.
  ko: “{address}”은(는) HTTPS 주소가 아니에요. HTTP는 루프백에서만 쓸 수 있고, 서버에는 --public-url이 필요해요.
lti-unreached:
  en: "{site} did not answer: {detail}"
  ko: "{site}이(가) 응답하지 않았어요: {detail}"
lti-reply-too-large:
  en: "{site} sent more than 20 MB."
  ko: "{site}의 응답이 20 MB를 넘어요."
lti-refused:
  en: The platform refused it, with status {status}. {detail}
  ko: 플랫폼이 거절했어요(상태 {status}). {detail}
lti-bad-token:
  en: The platform’s token cannot be read.
  ko: 플랫폼의 토큰을 읽을 수 없어요.
lti-bad-signature:
  en: This launch is not signed with RS256 by a key of the platform.
  ko: 플랫폼의 키로 RS256 서명된 요청이 아니에요.
lti-other-site:
  en: "{site} is not registered for this platform. If it is the platform’s own, the operator can run: misstep lti allow {number} {site}"
  ko: "{site}은(는) 이 플랫폼에 등록된 주소가 아니에요. 플랫폼의 주소가 맞다면 운영자가 실행하세요: misstep lti allow {number} {site}"
lti-uninvited:
  en: "This invitation is used, expired or wrong. The operator makes one with: misstep lti invite"
  ko: 이미 썼거나 만료되었거나 잘못된 초대예요. 운영자가 misstep lti invite로 새로 만들 수 있어요.
lti-other-issuer:
  en: The platform’s configuration is not at its issuer’s address.
  ko: 플랫폼 설정이 발급자의 주소에 있지 않아요.
lti-bad-claim:
  en: This launch’s “{claim}” is missing, or is not what was registered or asked for.
  ko: 요청의 “{claim}” 값이 없거나, 등록하거나 요청한 값과 달라요.
lti-out-of-time:
  en: This launch is too old, or a server’s clock is wrong. Open it again from your course page.
  ko: 너무 오래된 요청이거나 서버 시계가 틀렸어요. 강의 페이지에서 다시 열어 주세요.
lti-unregistered:
  en: This platform or deployment is not registered with Misstep. Its operator can add it.
  ko: Misstep에 등록되지 않은 플랫폼 또는 배포예요. 운영자에게 등록을 요청하세요.
lti-which-client:
  en: This platform is registered more than once, and did not name its client id.
  ko: 이 플랫폼은 여러 번 등록되어 있는데 클라이언트 ID를 보내지 않았어요.
lti-login-failed:
  en: The platform did not sign you in ({detail}). Open it again from your course page.
  ko: 플랫폼에서 로그인하지 못했어요({detail}). 강의 페이지에서 다시 열어 주세요.
lti-no-login:
  en: This launch is used up, or was not begun in this browser. Open it again from your course page, in a new window if this comes again.
  ko: 이미 쓴 요청이거나 이 브라우저에서 시작한 요청이 아니에요. 강의 페이지에서 다시 열고, 그래도 안 되면 새 창에서 열어 주세요.
lti-pick-expired:
  en: The course page has stopped waiting. Choose the content there again.
  ko: 선택할 수 있는 시간이 지났어요. 강의 페이지에서 다시 선택하세요.
lti-no-list:
  en: The platform does not share its class list. Students are added as they come.
  ko: 플랫폼이 수강생 명단을 공유하지 않아요. 학생은 접속할 때 추가돼요.
lti-list-too-long:
  en: The course’s list is past the limit of 20,000 people or 500 pages.
  ko: 강의 명단이 한도인 20,000명 또는 500쪽을 넘어요.
lti-bad-pair:
  en: “{id}” is not a student of this class, or is already someone else in the course.
  ko: “{id}”은(는) 이 수업의 학생이 아니거나 이미 강의의 다른 사람과 연결되어 있어요.
lti-inactive:
  en: Your account here has been made inactive. Ask your teacher, or the operator.
  ko: 계정이 비활성 상태예요. 선생님이나 운영자에게 문의하세요.
lti-awaits-list:
  en: Someone with your student id is in this class already. Ask your teacher to update the list from the course, which joins the two.
  ko: 같은 학번의 학생이 이미 이 수업에 있어요. 선생님께 강의 명단을 새로 가져와 달라고 하면 두 계정이 연결돼요.
lti-no-role:
  en: Your role in this course does not allow that.
  ko: 이 강의에서 맡은 역할로는 할 수 없어요.
lti-has-account:
  en: This account has a password already, so it cannot be joined to another.
  ko: 이미 비밀번호가 있는 계정이라 다른 계정과 합칠 수 없어요.
import-too-large:
  en: "{file} holds too much. One import takes up to 20,000 questions and 200 MB of XML; export a part at a time."
  ko: "{file}의 내용이 너무 많아요. 한 번에 문항 20,000개, XML 200 MB까지 가져올 수 있어요. 나누어 내보내 주세요."
import-damaged:
  en: "{file} is damaged or cut short at line {line}. Export it again. Nothing was imported."
  ko: "{file}의 {line}번째 줄이 손상되었거나 잘려 있어요. 다시 내보내 주세요. 아무것도 가져오지 않았어요."
import-too-deep:
  en: "{file} nests its elements more than 100 deep, which no export does. Nothing was imported."
  ko: "{file}의 요소가 100단계보다 깊게 겹쳐 있어요. 아무것도 가져오지 않았어요."
import-entities:
  en: "{file} declares entities of its own, which no export does. Nothing was imported."
  ko: "{file}에 자체 엔티티 선언이 있어요. 아무것도 가져오지 않았어요."
import-not-utf8:
  en: "{file} is not in UTF-8. Save it as UTF-8, or export it again."
  ko: "{file}이(가) UTF-8이 아니에요. UTF-8로 저장하거나 다시 내보내 주세요."
import-bad-zip:
  en: "{file} is a damaged or locked zip. Export it again. Nothing was imported."
  ko: "{file}은(는) 손상되었거나 암호가 걸린 zip이에요. 다시 내보내 주세요. 아무것도 가져오지 않았어요."
import-leaves-zip:
  en: "{file} names a path outside itself, which no export does. Nothing was imported."
  ko: "{file} 안에 압축 파일 바깥을 가리키는 경로가 있어요. 아무것도 가져오지 않았어요."
import-no-questions:
  en: No questions were found in {file}. From Moodle, export the question bank as "Moodle XML"; from Canvas, export a quiz (QTI 1.2) or a course.
  ko: '{file}에서 문항을 찾지 못했어요. Moodle에서는 문제 은행을 "Moodle XML"로, Canvas에서는 퀴즈(QTI 1.2)나 강좌를 내보내 주세요.'
import-gone:
  en: "This import is over, or another has taken its place. Choose the file again: what you already have is not added twice."
  ko: 이 가져오기는 끝났거나 다른 가져오기로 바뀌었어요. 파일을 다시 고르세요. 이미 있는 문항은 다시 추가하지 않아요.
import-unfinished:
  en: Not all the questions have been converted yet.
  ko: 아직 모든 문항을 변환하지 않았어요.
import-upload-too-large:
  en: "A file may have up to 100 MB here. Export the quizzes without the course's other files, or ask whoever runs the server to use \"misstep import\"."
  ko: "여기서는 100 MB까지 올릴 수 있어요. 강좌의 다른 파일은 빼고 퀴즈만 내보내거나, 서버 관리자에게 \"misstep import\"를 부탁하세요."

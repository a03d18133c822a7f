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
sitting-over:
  en: These numbers are finished. Go on with fresh ones.
  ko: 이 수로는 풀이가 끝났어요. 새로운 수로 이어서 풀어 보세요.
no-step-help:
  en: Step-by-step help is off for this assignment.
  ko: 이 과제에서는 단계별 도움을 쓸 수 없어요.
too-many-turns:
  en: A problem takes at most {most} moves on one set of numbers.
  ko: 같은 수로는 한 문제에 {most}번까지만 답할 수 있어요.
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
